/** What a run remembers between decisions. Plain JSON, kept in the journal. */
export interface RunMemory {}
