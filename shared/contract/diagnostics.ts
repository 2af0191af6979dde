export const diagnosticsCommands = {};
