--- When a round ends, a card in each well gives that player's figures. It stays through the next
--- round's countdown.
local card = require("shared.card")

---@param board luamino.SceneBoard
---@return [string, string|number][]
local function figures_of(board)
  local view = board.view
  local figures = { { "Attack", view.attack }, { "Lines", view.lines }, { "Pieces", view.pieces } }
  return table.move(board.rates, 1, #board.rates, #figures + 1, figures)
end

---@type luamino.Component
return {
  order = 91,
  anchor = "well",
  color = "text",
  caption_color = "muted",
  update = function(self)
    local scene, board = self.scene, self.board
    if board.standing and board.standing.outcome then
      if board.rates ~= self.rates then
        self.figures, self.rates = figures_of(board), board.rates
      end
    elseif not (scene.match and scene.match.starts_in > 0 and scene.match.round > 1) then
      self.figures, self.rates = nil, nil
    end
    self.hidden = not self.figures or scene.is_covered or board.lanes > 1
  end,
  depends = function(self)
    return self.figures
  end,
  draw = function(self, canvas)
    local well = self.box
    local unit = math.min(self.board.unit, well.w / 7, well.h / 18)
    local w, h = 6.4 * unit, (#self.figures + 0.6) * unit
    local x, y = well.x + (well.w - w) / 2, well.y + 0.58 * well.h
    canvas:rect(x, y, w, h, "raised", self.scene.theme.radius)
    for index, figure in ipairs(self.figures) do
      local line, color = y + (index - 0.2) * unit, index == 1 and "accent" or self.color
      card.caption(self, canvas, figure[1], x + 0.5 * unit, line, 1.1 * unit, "left")
      canvas:text(
        figure[2],
        x + w - 0.5 * unit,
        line,
        0.72 * unit,
        color,
        { font = "heading", align = "right" }
      )
    end
  end,
}
