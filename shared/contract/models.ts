import { z } from 'zod';

export const modelsSettings = z.object({});

export const modelsCommands = {};

export interface ModelsState {}

export interface ModelsEvents {}
