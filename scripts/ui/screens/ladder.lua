--- The ladder's bots, of which the player may challenge any up to the first that is unbeaten.
local ladder = require("host.records.ladder")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.LadderScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field private beaten? integer
local Screen = {}
Screen.__index = Screen

local WIDEST_LIST, HELP_HEIGHT = 720, 36

---@param app luamino.App
---@return luamino.LadderScreen
function Screen.new(app)
  return setmetatable({ app = app, list = widgets.list(app, {}) }, Screen)
end

---@private
---@param number integer
---@return luamino.Row
function Screen:row(number)
  local rung, app = ladder.RUNGS[number], self.app
  local state = number <= self.beaten and "beaten"
    or number == self.beaten + 1 and "next"
    or "locked"
  local row = { label = rung.name, height = 36, help = strings.get("ladder.rules") }
  if state == "locked" then
    row.help = strings.get("ladder.beat_first", { name = ladder.RUNGS[number - 1].name })
  end
  function row.run()
    if state == "locked" then return app:toast(row.help) end
    app:try(app.push, app, "play", ladder.match(number))
  end
  function row.draw(_, box)
    local middle, color = box.y + box.h / 2, state == "locked" and "muted" or "text"
    local speed =
      strings.get("versus.pieces_a_second", { speed = ("%g"):format(rung.bot.options.speed) })
    local about = strings.get("ladder." .. rung.level) .. " · " .. speed
    paint.text(tostring(number), box.x + 14, middle, { color = "muted" })
    paint.text(rung.name, box.x + 42, middle, { font = "bold", color = color })
    paint.text(
      about,
      box.x + box.w * 0.36,
      middle,
      { size = 14, color = "muted", width = box.w * 0.45 }
    )
    color = ({ beaten = "good", next = "accent", locked = "muted" })[state]
    local style = { size = 14, font = "bold", color = color, align = "right", width = box.w * 0.15 }
    paint.text(strings.get("ladder." .. state), box.x + box.w - 14, middle, style)
  end
  return widgets.button(row)
end

--- After a win the focus moves on to the next bot.
function Screen:enter()
  local before, rows, ok, beaten = self.beaten, {}, self.app:try(ladder.beaten)
  self.beaten = ok and beaten or before or 0
  for number in ipairs(ladder.RUNGS) do
    rows[number] = self:row(number)
  end
  self.list:set_rows(rows)
  if self.beaten ~= before then self.list:focus(math.min(self.beaten + 1, #rows)) end
end

---@param event luamino.InputEvent
---@return boolean?
function Screen:event(event)
  return self.list:event(event)
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local hints = { { "vertical" }, { "accept", strings.get("menu.start") }, { "back" } }
  local area = page.draw(strings.get("ladder.title"), hints, w, h)
  local width, height =
    math.min(area.w, WIDEST_LIST), math.min(area.h - HELP_HEIGHT, self.list:height())
  self.list:draw({ x = area.x, y = area.y, w = width, h = height })
  page.help(area.x, area.y + height + 10, width, self.list:focused().help)
end

return Screen
