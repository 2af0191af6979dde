// Builds after `npm install`, and before npm packs the project. It must run with no package installed:
// for a global install from git, npm passes `--global` on, so its clone gets no development packages.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(`${command} --global=false --prefix=.`, { stdio: 'inherit' });

if (!existsSync('node_modules/vite')) run('npm ci --include=dev --ignore-scripts');
run('npm run --silent build');
