// A typed version of `Object.keys`.

/**
 * Returns `Object.keys(table)`, typed as the table's keys. Use it only on an object that has no
 * keys beyond those in its type.
 */
export const keysOf = <Table extends object>(table: Table): (keyof Table & string)[] =>
  Object.keys(table) as (keyof Table & string)[];
