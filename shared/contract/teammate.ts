import { z } from 'zod';

export const teammateSettings = z.object({});

export const teammateCommands = {};

export interface TeammateState {}

export interface TeammateEvents {}
