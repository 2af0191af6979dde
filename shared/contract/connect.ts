import { z } from 'zod';

export const connectSettings = z.object({});

export const connectCommands = {};

export interface ConnectState {}

export interface ConnectEvents {}
