import { z } from 'zod';

export const windowSettings = z.object({ language: z.enum(['system', 'en', 'zh']).default('system') });

export const windowCommands = {};

export interface WindowState {}

export interface WindowEvents {}
