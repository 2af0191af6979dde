export const runsCommands = {};

export interface RunsState {}
