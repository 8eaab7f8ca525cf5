--- The flags that `perft` and the solver's commands share, and the search that they describe.
local Search = require("host.search")
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local field_file = require("host.search.field_file")
local fumen = require("host.fumen")
local text = require("host.base.text")

local search = {}

---@type luamino.Flag[]
search.rule_flags = {
  { name = "pieces", value = "ID", help = "the piece set; by default tetrominoes" },
  { name = "rotation", value = "ID", help = "or a .properties file of kicks; by default srs" },
  { name = "flip", help = "allows half turns" },
}

---@type luamino.Flag[]
search.flags = arguments.join({
  { name = "board", value = "FILE|FUMEN", help = "rows, a field file or a fumen; else empty" },
  {
    name = "page",
    value = "N",
    parse = arguments.integer(1, 1 << 31),
    help = "of the fumen; by default 1",
  },
  { name = "width", value = "N", parse = arguments.integer(4, 64), help = "of an empty board" },
}, search.rule_flags)

--- What `--board` and `--page` say.
---@class luamino.GivenBoard
---@field board string[] rows from the top
---@field lines integer? to clear, from a field file
---@field comment string? of a fumen's page

---@param pages luamino.FumenPage[]
---@param number integer? by default 1
---@return luamino.GivenBoard
function search.page(pages, number)
  local page = pages[number or 1]
    or fault.usage("--page is %d, and the fumen has %s", number, text.counted(#pages, "page"))
  page = fumen.with_piece_locked(page)
  return { board = page.board, comment = page.comment }
end

---@param flags table<string, any>
---@return luamino.GivenBoard
function search.read_board(flags)
  local given = flags.board and field_file.read(flags.board, flags.width, field_file.MAX_ROWS) or {}
  if not given.pages then
    if flags.page then fault.usage("--page needs a fumen in --board") end
    return { board = given.board or {}, lines = given.lines }
  end
  local page = search.page(given.pages, flags.page)
  page.lines = given.lines
  return page
end

---@param flags table<string, any>
---@param given? luamino.GivenBoard if it has been read already
---@return luamino.Search
function search.load(flags, given)
  local board = (given or search.read_board(flags)).board
  local request = { board = board, width = flags.width, flip = flags.flip }
  request.pieces, request.rotation = flags.pieces, flags.rotation
  return Search.of(request)
end

return search
