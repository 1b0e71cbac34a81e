-- How a block is recorded for bindings/records.c, which has the same numbers.

---Arrays, so that reading allocates nothing:
---`{ BLOCK, name, where, script, receiver or false, arguments, held? }`, `{ TABLE, items, keys, values }`,
---`{ FUNCTION or OPAQUE, index into blocks.kept }` or `{ NIL }`. Numbers, booleans and strings stand for themselves.
---@class ondo.Record
---@field [integer] any
---@field spec ondo.Spec? of a block
---@field used boolean?

return {
  -- Where the tag is, and what it may be.
  TAG = 1, BLOCK = 1, TABLE = 2, FUNCTION = 3, OPAQUE = 4, NIL = 5,
  -- The places in a BLOCK.
  NAME = 2, WHERE = 3, RECEIVER = 5, ARGUMENTS = 6, HELD = 7,
  -- The places in a TABLE.
  ITEMS = 2, KEYS = 3, VALUES = 4,
}
