// The plural forms of a language, from the rules that Node has. A script gets them as sets of whole numbers.

/** From this number up, an integer has the same plural form as 100 plus its last two digits. */
const PERIOD_START = 200;
/** Whole millions are an exception, since they have their own plural form in French and Spanish. */
const MILLION = 1_000_000;

export interface PluralRules {
  language: string;
  /** Such as `one`, `few`, `many` and `other`. */
  forms: string[];
  /** The forms that small whole numbers take. A message that inflects must have these. */
  usualForms: string[];
  select: (count: number) => string;
}

const SMALL_NUMBERS = Array.from({ length: PERIOD_START }, (_none, count) => count);
const known = new Map<string, PluralRules>();

export function pluralRulesOf(language: string, type: Intl.PluralRuleType = "cardinal"): PluralRules {
  const key = `${language} ${type}`;
  const made = known.get(key);
  if (made !== undefined) return made;
  const intl = new Intl.PluralRules(language, { type });
  const select = (count: number): string => intl.select(count);
  const rules = {
    language,
    forms: intl.resolvedOptions().pluralCategories,
    usualForms: [...new Set(SMALL_NUMBERS.map(select))],
    select,
  };
  known.set(key, rules);
  return rules;
}

/** A Lua table that is true at every whole number which takes this form. */
export function formAsLua({ select }: PluralRules, form: string): string {
  const counts = SMALL_NUMBERS.filter((count) => select(count) === form);
  const set = (numbers: readonly number[]): string => `{${numbers.map((count) => `[${count}]=true`).join()}}`;
  const hasMillions = select(MILLION) === form;
  // Most languages only need a test for the singular, and a plain table lookup is by far the cheapest one.
  if (!hasMillions && counts.every((count) => count < 100))
    return set([...new Set([...counts, ...counts.map((count) => 0 - count)])]);
  const folded = `n=math.abs(n) if n>=${PERIOD_START} then if n%${MILLION}==0 then return ${String(hasMillions)} end n=100+n%100 end`;
  return `setmetatable(${set(counts)},{__index=function(t,n) ${folded} return rawget(t,n) end})`;
}
