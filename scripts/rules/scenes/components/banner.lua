--- Large words over the well: the countdown, the round, and how the game ended. An ending also dims
--- the board.
local ease = require("shared.ease")

local MIDDLE = 0.42
local ENDINGS = { won = "Complete", lost = "Game over" }
local ROUND_ENDINGS = { won = "Win", lost = "Out", draw = "Draw" }

---@param board luamino.SceneBoard
---@param scene luamino.Scene
---@return string|false
local function ending_of(board, scene)
  local status = board.view.status
  if board.standing and not scene.info.match.is_coop then
    return board.standing.outcome or status == "lost" and status
  end
  return scene.state == "over" and not scene.is_covered and ENDINGS[status] and status or false
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param text string
---@param size number in the board's units
---@param color luamino.Paint
---@param height number from 0, the top of the well, to 1
---@param values table?
local function write(self, canvas, text, size, color, height, values)
  local well, unit = self.box, self.board.unit
  local layout = { font = "heading", align = "center", values = values }
  layout.width = math.max(well.w - unit, 5 * unit, 5.2 * size * unit)
  canvas:text(text, well.x + well.w / 2, well.y + well.h * height, size * unit, color, layout)
end

---@type luamino.Component
return {
  order = 90,
  anchor = "well",
  color = "text",
  accent_color = "accent",
  dim = 0.7,
  --- That of an ending, in the board's units, and how much too large it is as it lands.
  size = 1.4,
  punch = 0,
  update = function(self)
    local board, scene = self.board, self.scene
    self.ending = ending_of(board, scene)
    self.hidden = not self.ending and not scene.countdown or board.lane > 1
    if self.ending then board.dim = self.dim end
    self.ended_at = self.ending and (self.ended_at or scene.seconds)
  end,
  draw = function(self, canvas)
    local scene, ending = self.scene, self.ending
    local match = scene.match and not scene.info.match.is_coop and scene.match
    if ending then
      local text = (match and ROUND_ENDINGS or ENDINGS)[ending]
      local color = ending == "won" and self.accent_color or self.color
      local punch = ease.punch((scene.seconds - self.ended_at) / 0.3, self.punch * scene.effects)
      if punch > 1 then scene:animate() end
      return write(self, canvas, text, self.size * punch, color, MIDDLE)
    end
    local has_rounds = match and (match.round > 1 or scene.info.match.rounds > 1)
    if match and has_rounds and (match.starts_in > 0 or scene.view.now < 0) then
      write(self, canvas, "Round {round}", 1.1, self.color, 0.2, { round = match.round })
    end
    local count = math.ceil(scene.countdown)
    local left = scene.countdown - count + 1
    if scene.effects > 0 then canvas:opacity(math.min(1, 0.25 + left * 1.5)) end
    write(self, canvas, tostring(count), 4, self.accent_color, MIDDLE)
  end,
}
