--- Fumen, the text in which players share positions. Both directions raise usage faults.
local comment = require("host.fumen.comment")
local field = require("host.fumen.field")
local pasted = require("host.fumen.pasted")
local reader = require("host.fumen.reader")

---@class luamino.FumenPiece
---@field name string one of I, L, O, Z, T, J and S
---@field cells [integer, integer][] sorted

---@class luamino.FumenPage
---@field board string[] rows from the top: ".", a piece's letter, or "#" for grey
---@field piece luamino.FumenPiece? shown over the board, and not part of it
---@field comment string?
---@field garbage string? the row under the floor, unless it is empty
---@field lock false? the piece stays out of the next page, and full rows stay in
---@field rise true? the garbage row comes up after the lock
---@field mirror true? the board is mirrored after the lock

local fumen = {
  WIDTH = field.WIDTH,
  HEIGHT = field.HEIGHT,
  MAX_BYTES = reader.MAX_BYTES,
  decode = reader.decode,
  encode = require("host.fumen.writer"),
}

--- Whether a string, or a URL, is meant as a fumen. It may yet fail to decode.
---@param text string
---@return boolean
function fumen.is_in(text)
  return pasted.find(text) ~= nil
end

--- The position to play from on a page. Its queue and hold are those of the page's quiz, or else
--- its queue is the pieces that this page and the later ones lock.
---@param pages luamino.FumenPage[]
---@param number integer
---@return luamino.Situation
function fumen.position(pages, number)
  local position = { board = pages[number].board, queue = {} }
  local quiz = comment.parse_quiz(pages[number].comment or "")
  if quiz then
    position.hold = quiz.hold ~= "" and quiz.hold:upper() or nil
    for name in (quiz.current .. quiz.queue):upper():gmatch("[ILOZTJS]") do
      table.insert(position.queue, name)
    end
    return position
  end
  for i = number, #pages do
    local piece = pages[i].piece
    if piece and (pages[i].lock ~= false or i == #pages) then
      table.insert(position.queue, piece.name)
    end
  end
  return position
end

--- A page once its piece has locked, but before any row clears: the piece is part of the board,
--- and a quiz has moved on.
---@param page luamino.FumenPage
---@return luamino.FumenPage
function fumen.with_piece_locked(page)
  if not page.piece or page.lock == false then return page end
  local rows = table.move(page.board, 1, #page.board, 1, {})
  for _, cell in ipairs(page.piece.cells) do
    local x, y = cell[1], cell[2]
    while #rows <= y do
      table.insert(rows, 1, ("."):rep(field.WIDTH))
    end
    rows[#rows - y] = rows[#rows - y]:sub(1, x) .. page.piece.name .. rows[#rows - y]:sub(x + 2)
  end
  return { board = rows, comment = comment.carry_over(page) }
end

--- A page that `position` reads back: the board, with the queue and hold as a quiz. The quiz is
--- left out if it would name a piece that fumen lacks.
---@param position luamino.Situation
---@return luamino.FumenPage
function fumen.page(position)
  local queue, hold = position.queue or {}, position.hold or ""
  local known = hold:match("^[ILOZTJS]?$") and (queue[1] or hold ~= "")
  for _, name in ipairs(queue) do
    known = known and name:match("^[ILOZTJS]$")
  end
  local quiz = ("#Q=[%s](%s)%s"):format(hold, queue[1] or "", table.concat(queue, "", 2))
  return { board = position.board or {}, comment = known and quiz or "" }
end

return fumen
