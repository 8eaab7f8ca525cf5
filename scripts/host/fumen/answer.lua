--- Answers a script that asks for a fumen's pages. Replays keep these answers, so their layout
--- stays: a line for each page, in which a tab ends each of the board, the piece, whether that
--- locks, the piece in hold, the queue and the comment.
local fault = require("host.base.fault")
local fumen = require("host.fumen")

local MAX_BYTES, MAX_PAGES = 64 * 1024, 1000

---@param pages luamino.FumenPage[]
---@param number integer
---@return string
local function line_of(pages, number)
  local page, position, piece = pages[number], fumen.position(pages, number), {}
  for i, cell in ipairs(page.piece and page.piece.cells or {}) do
    piece[i] = table.concat(cell, ",")
  end
  return ("%s\t%s\t%s\t%s\t%s\t%s\t"):format(
    table.concat(page.board, "/"),
    (page.piece and page.piece.name or "") .. table.concat(piece, " "),
    page.lock == false and "" or "lock",
    position.hold or "",
    table.concat(position.queue or {}),
    (page.comment or ""):gsub("%c", " ")
  )
end

---@param text string
---@return string? answer
---@return string? cause
return function(text)
  if #text > MAX_BYTES then
    return nil, ("a script's fumen is at most %d KB"):format(MAX_BYTES // 1024)
  end
  local ok, pages = fault.catch(fumen.decode, text)
  if not ok then return nil, pages.message end
  if #pages > MAX_PAGES then
    return nil, ("a script's fumen has at most %d pages"):format(MAX_PAGES)
  end
  local lines = {}
  for number = 1, #pages do
    lines[number] = line_of(pages, number)
  end
  return table.concat(lines, "\n")
end
