export const chatCommands = {};

export interface ChatState {}

export interface ChatEvents {}
