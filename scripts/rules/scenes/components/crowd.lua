--- Over the player's board in a crowd: how many are left, their knock-outs, and the strategies of
--- targeting, with theirs lit.

local GAP = 5

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
local function draw_strategies(self, canvas)
  local box, standing, choices = self.box, assert(self.board.standing), {}
  for _, action in ipairs(self.scene.info.actions) do
    choices[#choices + 1] = action.strategy and action or nil
  end
  if not choices[1] then return end
  choices[#choices + 1] = { title = "By hand" }
  local w, y = (box.w + GAP) / #choices - GAP, box.y + 0.62 * box.h
  for index, choice in ipairs(choices) do
    local x, is_chosen = box.x + (index - 1) * (w + GAP), choice.strategy == standing.strategy
    local layout = { font = "bold", align = "center", width = w - 8 }
    canvas:rect(x, y, w, 24, is_chosen and self.color or "surface", self.scene.theme.radius)
    canvas:text(choice.title, x + w / 2, y + 12, 13, is_chosen and "background" or "muted", layout)
  end
end

---@type luamino.Component
return {
  order = 80,
  anchor = "crowd",
  color = "accent",
  --- Behind it all, for scenes on whose picture the theme's text does not show.
  plate_color = false,
  update = function(self)
    self.left, self.attackers = 0, 0
    for _, board in ipairs(self.scene.boards) do
      local standing = assert(board.standing)
      if (standing.place or 1) == 1 then self.left = self.left + 1 end
      if standing.target == self.board.number then self.attackers = self.attackers + 1 end
    end
  end,
  depends = function(self)
    local standing = assert(self.board.standing)
    return self.left, self.attackers, standing.strategy, standing.knock_outs, standing.place
  end,
  draw = function(self, canvas)
    local box, standing = self.box, assert(self.board.standing)
    local y, third = box.y + 0.3 * box.h, box.w / 3
    if self.plate_color then
      canvas:rect(box.x - GAP, box.y, box.w + 2 * GAP, box.h + GAP, self.plate_color, 2 * GAP)
    end
    local suffix = { text = " / " .. #self.scene.boards, size = 17, color = "muted" }
    local layout = { font = "heading", align = "center", suffix = suffix }
    canvas:text(self.left, box.x + box.w / 2, y, 34, "text", layout)
    local count = standing.knock_outs or 0
    layout = { font = "bold", width = third, values = { count = count } }
    canvas:text("Knock-outs: {count}", box.x, y, 16, count > 0 and self.color or "muted", layout)
    if standing.place then
      layout =
        { font = "bold", align = "right", width = third, values = { place = standing.place } }
      return canvas:text("Place: {place}", box.x + box.w, y, 16, self.color, layout)
    end
    draw_strategies(self, canvas)
    if self.attackers == 0 then return end
    layout = { font = "bold", align = "right", width = third, values = { count = self.attackers } }
    canvas:text("Attackers: {count}", box.x + box.w, y, 16, "danger", layout)
  end,
}
