--- F8 shows where a bot would put the piece: first to stay safe, then to attack. Where `beam` is no
--- judge of the game, both are what `general` would do. Hints make the game practice.
local BotHints = require("host.bots.hints")
local blocks = require("ui.canvas.blocks")
local board = require("ui.playfield.board")
local draw = require("luamino.draw")
local live_queries = require("host.search.live_queries")
local paint = require("ui.look.paint")
local shortcuts = require("ui.screens.play.shortcuts")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")

---@class luamino.HintsFeature
---@field style "off"|"safe"|"attack"
---@field bot_hints luamino.BotHints?
---@field private play luamino.Play
local Hints = {}
Hints.__index = Hints

local STYLES, NEXT = { "off", "safe", "attack" }, { off = "safe", safe = "attack", attack = "off" }
local CHANGES = { spawn = true, lock = true, garbage = true, finish = true, cells_swap = true }

---@param play luamino.Play
---@return luamino.HintsFeature?
function Hints.new(play)
  if play.request.match or play.flags.bots or play.flags.replay then return nil end
  return setmetatable({ play = play, style = "off" }, Hints)
end

---@param style "off"|"safe"|"attack"
function Hints:switch(style)
  if style ~= "off" and not self.play.session.sources.has_installed_engine then
    return self.play.app:warn(strings.get("bots.no_hints"))
  end
  self.style, self.bot_hints = style, nil
  self.play.app:animate()
end

---@param style string
---@return string
local function show(style)
  return strings.get("bots.hints_" .. style)
end

---@param event luamino.InputEvent
---@return boolean?
function Hints:event(event)
  if shortcuts.pressed(self.play, event) ~= "hints" or event.repeated then return end
  local style = NEXT[self.style]
  self:switch(style)
  if self.style == style then
    self.play.app:toast(strings.get("bots.hints_now", { style = show(style) }))
  end
  return true
end

---@param rows luamino.Row[]
function Hints:pause_rows(rows)
  local row =
    { label = strings.get("settings.shortcut_hints"), choices = STYLES, show = show, order = 41 }
  row.shortcut = shortcuts.label(self.play, "hints")
  function row.get()
    return self.style
  end
  function row.set(style)
    self:switch(style)
  end
  table.insert(rows, widgets.choice(row))
end

---@param event luamino.Event
function Hints:game_event(event)
  if self.bot_hints and CHANGES[event.type] then self.bot_hints:forget() end
end

---@private
function Hints:think()
  local play = self.play
  self.bot_hints = self.bot_hints
    or live_queries.fits(play.session, "beam") and BotHints.new("beam", { style = self.style })
    or BotHints.new("luamino/general")
  if self.bot_hints:update(play.session, play.view) then play.app:animate() end
  if self.bot_hints.advice then play.game:mark("hints") end
end

function Hints:jump()
  if self.bot_hints then self.bot_hints:forget() end
end

--- Under the pause menu nothing new is shown, so passing through its choices costs no record.
function Hints:update()
  local play = self.play
  local is_hidden = play.state == "over" or play.dialog and play.dialog.name ~= "rewind"
  if self.style == "off" or is_hidden then return end
  if not play.game:guard(self.think, self) then self:switch("off") end
end

---@param layout luamino.Layout
function Hints:draw(layout)
  local advice, well = self.bot_hints and self.bot_hints.advice, layout.well
  if not advice then return end
  local top, middle, styles = math.huge, 0, self.play.view.styles
  board.draw_outline(advice.cells, well, theme.color.good)
  for _, cell in ipairs(advice.cells) do
    local x, y, size = board.middle(well, cell[1], cell[2])
    if styles[cell[3]] then
      blocks.cell(styles, cell[3] --[[@as integer]], x - 0.3 * size, y - 0.3 * size, 0.6 * size)
    else
      local radius = 0.22 * size
      draw.rect(x - radius, y - radius, 2 * radius, 2 * radius, theme.rgba("white"), radius)
    end
    top, middle = math.min(top, y - size / 2), middle + x / #advice.cells
  end
  local key = advice.hold and "bots.hold" or advice.spin ~= "none" and "bots.spin"
  if not key then return end
  local style = { font = "bold", size = 0.55 * layout.unit, color = "good", align = "center" }
  local width = paint.width(strings.get(key), style) + 0.5 * layout.unit
  local x = middle - width / 2
  if not well.corners then x = math.max(well.x, math.min(x, well.x + well.w - width)) end
  draw.rect(x, top - layout.unit, width, 0.9 * layout.unit, theme.color.well, theme.radius / 2)
  paint.text(strings.get(key), x + width / 2, top - 0.55 * layout.unit, style)
end

return Hints
