--- One player's whole game in a rectangle: the board, with hold, queue, fields and effects.
local Callouts = require("ui.playfield.callouts")
local Effects = require("ui.playfield.effects")
local Painter = require("ui.canvas")
local Views = require("host.play.views")
local blocks = require("ui.canvas.blocks")
local board = require("ui.playfield.board")
local core = require("luamino.core")
local draw = require("luamino.draw")
local format = require("ui.text.format")
local images = require("host.mods.images")
local mods = require("host.mods")
local paint = require("ui.look.paint")
local rates = require("ui.playfield.rates")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local unicode = require("luamino.unicode")

---@class luamino.Layout
---@field well luamino.Well
---@field left luamino.Box the column of the hold and the fields
---@field right luamino.Box the column of the queue
---@field unit number what the columns' contents are sized by: about a cell of a usual board

---@class luamino.Playfield
---@field app luamino.App
---@field info luamino.Info
---@field layout? luamino.Layout as last drawn
---@field callouts luamino.Callouts
---@field private layers luamino.Layer[] behind the effects, and among them
---@field private callout_room luamino.Box
---@field private drawn table what the layers were drawn from
---@field private effects luamino.Effects
---@field private painter luamino.Painter
local Playfield = {}
Playfield.__index = Playfield

local HEADROOM, COLUMN, GUTTER = 2.2, 4.8, 0.75
local COLUMN_HEIGHT, FIELD_HEIGHT = 19, 2.35
local LEAST_SQUEEZE, LEAST_CAPTION_PIXELS = 0.8, 10
local RATES_PERIOD = 15 * core.FRAME

---@param app luamino.App
---@param info luamino.Info
---@return luamino.Playfield
function Playfield.new(app, info)
  return setmetatable({
    app = app,
    info = info,
    effects = Effects.new(),
    callouts = Callouts.new(),
    layers = { draw.layer(), draw.layer() },
    drawn = {},
    painter = Painter.new({ name = info.id, image_of = images(mods.asset) }),
  }, Playfield)
end

--- Starts the effects of one of the game's events.
---@param event luamino.Event
function Playfield:event(event)
  self.effects:add(event, self.app.seconds)
  self.callouts:add(event, self.app.seconds, self.info)
end

---@param view luamino.View
---@param box luamino.Box
---@return luamino.Layout
function Playfield.lay_out(view, box)
  local sides = 2 * (COLUMN + GUTTER)
  local columns = math.max(10, math.min(22, view.width * 20 / math.max(view.height, 20)))
  local unit = math.min(box.h / (20 + HEADROOM), box.w / (sides + columns))
  -- In a tall window the columns give up some of their width to the board.
  unit = unit * math.max(LEAST_SQUEEZE, unit * (20 + HEADROOM) / box.h)
  local width = math.min(box.w - sides * unit, view.width * unit * 1.7)
  local middle = { x = box.x + (box.w - width) / 2, y = box.y, w = width, h = box.h }
  local well = board.fit(view, middle, HEADROOM)
  local height = math.max(well.h, COLUMN_HEIGHT * unit)
  local top = math.min(well.y + (well.h - height) / 2, box.y + box.h - height)
  return {
    well = well,
    unit = unit,
    left = { x = well.x - (COLUMN + GUTTER) * unit, y = top, w = COLUMN * unit, h = height },
    right = { x = well.x + well.w + GUTTER * unit, y = top, w = COLUMN * unit, h = height },
  }
end

---@param text string
---@param x number
---@param y number
---@param unit number
---@param align "left"|"right"
local function caption(text, x, y, unit, align)
  local size = math.min(math.max(unit * 0.44, LEAST_CAPTION_PIXELS / paint.scale), unit * 0.58)
  local style = { font = "bold", size = size, color = "muted", align = align, width = unit * 4.4 }
  paint.text(unicode.upper(text), x, y, style)
end

--- Draws a titled card of pieces, and returns its height.
---@param title string
---@param pieces luamino.ViewPiece[]
---@param view luamino.View
---@param column luamino.Box
---@param unit number
---@param color luamino.Rgba?
---@return number
local function draw_card(title, pieces, view, column, unit, color)
  local slots = math.max(1, #pieces)
  local pitch = math.min(2.55 * unit, (column.h - 5.6 * unit) / slots)
  local height = 1.5 * unit + slots * pitch
  paint.panel(column.x, column.y, column.w, height)
  caption(title, column.x + 0.45 * unit, column.y + 0.65 * unit, unit, "left")
  local box = { x = column.x + 0.4 * unit, w = column.w - 0.8 * unit, h = pitch * 0.86 }
  for index, piece in ipairs(pieces) do
    box.y = column.y + 1.25 * unit + (index - 0.93) * pitch
    blocks.piece(piece, view.styles, box, math.min(0.82 * unit, pitch / 2.6), { color = color })
  end
  return height
end

---@param field luamino.ViewField
---@param info luamino.Info
---@param right number
---@param y number its top
---@param unit number
local function draw_field(field, info, right, y, unit)
  local title, value = format.field(field, info)
  local width, amount = COLUMN * unit, tonumber(field.value)
  caption(title, right, y + 0.3 * unit, unit, "right")
  if field.format == "meter" and amount then
    local part = amount > 0 and math.min(1, amount / (field.max or 1)) or 0
    local color = theme.color[part == 1 and "good" or "accent"]
    local left, top, radius = right - width, y + 0.9 * unit, theme.radius / 2
    draw.rect(left, top, width, 0.55 * unit, theme.color.raised, radius)
    draw.rect(left, top, width * part, 0.55 * unit, color, radius)
    return
  end
  if field.max and field.format == "number" then
    local style = { size = 0.56 * unit, color = "muted", align = "right", width = width / 2 }
    local taken = paint.text(" / " .. format.number(field.max), right, y + 1.37 * unit, style)
    right, width = right - taken, width - taken
  end
  local style = { font = "heading", size = 1.04 * unit, align = "right", width = width }
  paint.text(value, right, y + 1.2 * unit, style)
end

--- Fields stand at the foot of the left column, and shrink if they are many.
---@param view luamino.View
---@param layout luamino.Layout
---@return number top
---@return number pitch
local function place_fields(view, layout)
  local column, count = layout.left, #view.fields
  local pitch =
    math.min(FIELD_HEIGHT * layout.unit, (column.h - 7.6 * layout.unit) / math.max(1, count))
  return column.y + column.h - count * pitch + 0.27 * pitch, pitch
end

---@private
---@param view luamino.View
---@param layout luamino.Layout
---@param moving boolean whether to draw those in `Views.MOVING`, or the others
function Playfield:draw_fields(view, layout, moving)
  local right, top, pitch = layout.left.x + layout.left.w, place_fields(view, layout)
  for index, field in ipairs(view.fields) do
    if (Views.MOVING[field.format] or false) == moving then
      draw_field(field, self.info, right, top + (index - 1) * pitch, pitch / FIELD_HEIGHT)
    end
  end
end

---@private
---@param view luamino.View
---@param layout luamino.Layout
function Playfield:draw_rates(view, layout)
  local column, unit = layout.right, layout.unit
  local style = { font = "bold", size = 0.58 * unit, align = "right" }
  for index, rate in ipairs(rates(view, self.info, "short")) do
    local y = column.y + column.h - (3.3 - index) * 0.95 * unit
    caption(rate[1], column.x + 0.1 * unit, y, unit, "left")
    paint.text(rate[2], column.x + column.w - 0.1 * unit, y, style)
  end
end

--- Draws all that is behind the effects, and that time alone does not change.
---@private
---@param view luamino.View
---@param layout luamino.Layout
function Playfield:draw_surroundings(view, layout)
  local left, unit, top = layout.left, layout.unit, layout.left.y
  board.draw_well(view, layout.well)
  if view.has_hold then
    local color = view.hold_used and theme.rgba("gray") or nil
    top = top + draw_card(strings.get("game.hold"), { view.hold }, view, left, unit, color)
  end
  if #view.next > 0 then
    draw_card(strings.get("game.next"), view.next, view, layout.right, unit)
  end
  self:draw_rates(view, layout)
  self:draw_fields(view, layout, false)
  local height = place_fields(view, layout) - top - 0.8 * unit
  self.callout_room = { x = left.x, y = top + 0.6 * unit, w = left.w, h = height }
end

--- Whether the last frame's layers still hold. The rates in them are renewed now and then.
---@private
---@param view luamino.View
---@param box luamino.Box
---@return boolean
function Playfield:is_unchanged(view, box)
  local drawn = self.drawn
  local is_same = view == drawn.view
    and math.abs(view.now - drawn.now) < RATES_PERIOD
    and theme.color == drawn.colors
    and theme.patterns == drawn.patterns
    and paint.scale == drawn.scale
    and (box.x == drawn.x and box.y == drawn.y and box.w == drawn.w and box.h == drawn.h)
  if is_same then return true end
  drawn.view, drawn.now, drawn.scale = view, view.now, paint.scale
  drawn.colors, drawn.patterns = theme.color, theme.patterns
  drawn.x, drawn.y, drawn.w, drawn.h = box.x, box.y, box.w, box.h
  return false
end

--- Draws one layer of the mode's own drawing.
---@private
---@param layer "under"|"over"
---@param view luamino.View
---@param well luamino.Well
function Playfield:draw_layer(layer, view, well)
  if not view.drawing[1] then return end
  local item =
    { type = "drawing", layer = layer, x = well.x, y = well.y + well.h, width = well.cell }
  self.painter:paint({ item }, {
    styles = view.styles,
    drawing = function()
      return view.drawing, self.info
    end,
  })
end

--- Draws the game. It raises a fault if one of the mode's images cannot be read.
--- To show a changed view, pass another table: the same one may be taken to look as it did.
---@param view luamino.View
---@param box luamino.Box
---@return luamino.Layout
function Playfield:draw(view, box)
  local is_same, now = self:is_unchanged(view, box), self.app.seconds
  local layout = is_same and self.layout or Playfield.lay_out(view, box)
  local well = layout.well
  self.layout = layout
  self.layers[1]:draw(is_same, self.draw_surroundings, self, view, layout)
  self:draw_fields(view, layout, true)
  local is_calling = self.callouts:draw(self.callout_room, layout.unit, now)
  self:draw_layer("under", view, well)
  self.effects:draw("behind", well, view, now)
  self.layers[2]:draw(is_same, board.draw_cells, view, well)
  if self.effects:draw("over", well, view, now) or is_calling then self.app:animate() end
  self:draw_layer("over", view, well)
  return layout
end

return Playfield
