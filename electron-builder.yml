appId: app.spiremate
productName: Spiremate
copyright: The Spiremate contributors
icon: assets/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}

directories:
  output: release
  buildResources: assets

# Every library is bundled into dist.
files:
  - dist/**
  - assets/icon.png
asarUnpack: dist/native/**
npmRebuild: false
electronLanguages: [en, en-US, zh-CN, zh_CN]

electronFuses:
  # Players without Node run the command line, stdio MCP and the CommunicationMod relay this way.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # A new folder for each start, since a start empties its folder. `false` would give one for each build.
  unpackDirName: true

mac:
  category: public.app-category.utilities
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  category: Game
  executableName: spiremate
  target: [AppImage, tar.gz]

# The workflow attaches the files to a release; the app never updates itself.
publish: null
