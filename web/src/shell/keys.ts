/** Whether it has the form of a token. */
export const isKey = (text: unknown): text is string => typeof text === "string" && /^[\w-]{32}$/.test(text);

/** Chat programs like to take the punctuation after a link along with it. */
export const keyIn = (hash: string) => hash.replace(/(%20|[\s.,;:!)>])+$/, "");
