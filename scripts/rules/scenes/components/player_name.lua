--- The player's name, and a light for each win that the match takes.

--- Returns the width that they take.
---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param y number
---@return number
local function draw_wins(self, canvas, y)
  if self.scene.info.match.is_coop or self.board.lane > 1 then return 0 end
  local wins, rounds = self.board.standing.wins, self.scene.info.match.rounds
  local right, room = self.box.x + self.box.w, rounds * 18
  if rounds > 5 or room > self.box.w / 2 then
    local text = ("%d / %d"):format(wins, rounds)
    canvas:text(text, right, y, 16, self.win_color, { font = "bold", align = "right" })
    return #text * 8
  end
  for round = 1, rounds do
    local style = { radius = 6, outline = round > wins and 1.5 or nil }
    local color = round > wins and "muted" or self.win_color
    canvas:rect(right - room + round * 18 - 12, y - 6, 12, 12, color, style)
  end
  return room
end

---@type luamino.Component
return {
  order = 75,
  anchor = "name",
  color = "text",
  size = 16,
  win_color = "accent",
  depends = function(self)
    local board = self.board
    return board.name, board.standing and board.standing.wins
  end,
  draw = function(self, canvas)
    local box, board = self.box, self.board
    if not board.name then return end
    local y = box.y + box.h / 2
    local right = box.x + box.w - draw_wins(self, canvas, y) - 6
    -- A name that is too long for the well's width reaches out to the left.
    local left = board.lanes == 1 and board.anchors.left and board.anchors.left.x or box.x
    local is_long = (utf8.len(board.name) or 0) * 0.53 * self.size > right - box.x
    local layout = { font = "bold", align = is_long and "right" or "left" }
    layout.width = right - (is_long and left or box.x)
    canvas:text(board.name, is_long and right or box.x, y, self.size, self.color, layout)
  end,
}
