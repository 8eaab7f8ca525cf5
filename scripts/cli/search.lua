--- The flags that `perft` and `solve` share, and the search that they describe.
local Search = require("host.search")
local arguments = require("cli.arguments")
local field_file = require("host.search.field_file")

local search = {}

---@type luamino.Flag[]
search.flags = {
  { name = "board", value = "FILE|FUMEN", help = "rows, a field file or a fumen; else empty" },
  { name = "width", value = "N", parse = arguments.integer(4, 64), help = "of an empty board" },
  { name = "pieces", value = "ID", help = "the piece set; by default tetrominoes" },
  { name = "rotation", value = "ID", help = "the rotation system; by default srs" },
  { name = "flip", help = "allows half turns" },
}

---@param flags table<string, any>
---@return luamino.Search
---@return luamino.FieldFile given all that `--board` said
function search.load(flags)
  local given = flags.board and field_file.read(flags.board, flags.width) or { board = {} }
  local request = { board = given.board, width = flags.width, flip = flags.flip }
  request.pieces, request.rotation = flags.pieces, flags.rotation
  return Search.of(request), given
end

return search
