/** Why a drawing cannot become a template, in whole sentences that do not name the file. */
export class Refusal extends Error {}
