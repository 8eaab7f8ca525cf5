--- The canvas of scenes, screens and `on_draw`; scripts/types/canvas.lua describes its methods. It
--- only fills a list of items, which ui/canvas paints.
local arguments = require("engine.canvas.arguments")
local cells = require("engine.canvas.cells")
local effects = require("engine.canvas.effects")
local styles = require("engine.styles")

local color, fail, number, part = arguments.color, arguments.fail, arguments.number, arguments.part

local MAX_ITEMS, MAX_DEPTH, MAX_CORNERS, MAX_GROUPS = 4096, 32, 64, 256
local MAX_TEXT_SIZE, HEADING_SIZE = 300, 20

--- What differs between the places that a canvas is used in.
local IN_WINDOW = { fill = "surface", ink = "text", text_size = 17, text_bytes = 500 }
local PLACES = {
  board = { fill = "white", ink = "white", text_size = 1, text_bytes = 200, font = "bold" },
  screen = IN_WINDOW,
  scene = IN_WINDOW,
}

---@class luamino.CanvasList: luamino.Canvas
---@field place "board"|"screen"|"scene"
---@field defaults table
---@field finish fun(self: luamino.CanvasList): luamino.DrawItem[]
---@field group_count integer
---@field items (luamino.DrawItem|string)[] of the frame, or of the group that is being drawn
---@field count integer of the frame's items, with those in its groups
---@field depth integer pushes that are not yet popped
---@field floor integer the depth at which the innermost group or component began
---@field is_keeping boolean a group that will be kept is being drawn
---@field groups table<string, { revision: any, count: integer }> this frame's
---@field last_groups table<string, { revision: any, count: integer }>
local Canvas = {}
Canvas.__index = Canvas

--- Ends a frame, and gives its items. The host must paint each list that has a group.
---@param self luamino.CanvasList
---@return luamino.DrawItem[]
local function finish(self)
  local items = self.items
  self.items, self.count, self.depth, self.floor = {}, 0, 0, 0
  self.last_groups, self.groups, self.group_count, self.is_keeping = self.groups, {}, 0, false
  return items
end

---@param place "board"|"screen"|"scene" "board" for a mode's `on_draw`
---@return luamino.CanvasList
local function new(place)
  local self = { place = place, defaults = PLACES[place], groups = {}, finish = finish }
  finish(setmetatable(self, Canvas))
  return self
end

---@param self luamino.CanvasList
---@param item table|string
local function add(self, item)
  local items, count = self.items, self.count + 1
  if count > MAX_ITEMS then fail("over %d things are drawn", MAX_ITEMS) end
  items[#items + 1], self.count = item, count
end

---@param kind string
---@param paint luamino.Paint?
---@return table
local function box(kind, x, y, width, height, paint)
  return {
    type = kind,
    x = number(x, "x"),
    y = number(y, "y"),
    width = number(width, "width"),
    height = number(height, "height"),
    color = paint,
  }
end

-- Shapes

local shape_style = arguments.options({
  radius = number,
  outline = number,
  glow = number,
  bottom = color,
  right = color,
})

function Canvas:rect(x, y, width, height, paint, style)
  local item = box("rect", x, y, width, height, color(paint or self.defaults.fill))
  if type(style) == "table" then
    shape_style(style, item)
  elseif style then
    item.radius = number(style, "radius")
  end
  add(self, item)
end

function Canvas:circle(x, y, radius, paint, style)
  radius = number(radius, "radius")
  x, y, paint = number(x, "x") - radius, number(y, "y") - radius, paint or self.defaults.ink
  local item = shape_style(style, box("rect", x, y, 2 * radius, 2 * radius, color(paint)))
  item.radius, item.is_round = radius, true
  add(self, item)
end

function Canvas:line(x1, y1, x2, y2, paint, thickness)
  add(self, {
    type = "line",
    x = number(x1, "x1"),
    y = number(y1, "y1"),
    x2 = number(x2, "x2"),
    y2 = number(y2, "y2"),
    color = color(paint or self.defaults.ink),
    thickness = thickness and number(thickness, "thickness") or nil,
  })
end

function Canvas:polygon(points, paint)
  local count = type(points) == "table" and #points or 0
  if count < 6 or count > 2 * MAX_CORNERS or count % 2 == 1 then
    fail("expected a list with an x and a y for each of 3 to %d corners", MAX_CORNERS)
  end
  local copy = {}
  for i = 1, count do
    copy[i] = number(points[i], "points")
  end
  add(self, { type = "polygon", points = copy, color = color(paint or self.defaults.ink) })
end

local image_part = arguments.by_schema(styles.check_part)

function Canvas:image(image, x, y, width, height, paint, region)
  image = arguments.image(image)
  local item = box("image", x, y, width or 1, height or 1, color(paint or "#ffffff"))
  item.asset, item.part = image, region and image_part(region, "part") or nil
  add(self, item)
end

-- Text

---@param value any
---@return string
local function words(value)
  return tostring(value):sub(1, IN_WINDOW.text_bytes)
end

local align = arguments.one_of("left", "center", "right")
local suffix_fields = arguments.options({ text = words, size = number, color = color })

local text_layout = arguments.options({
  align = align,
  font = arguments.one_of("regular", "bold", "heading"),
  width = number,
  lines = number,
  upper = arguments.boolean,
  values = function(values)
    local copy = {}
    if type(values) ~= "table" then fail("values: expected a table") end
    for name, value in pairs(values) do
      copy[tostring(name)] = words(value)
    end
    return copy
  end,
  suffix = function(suffix)
    return suffix_fields(suffix, { text = "" })
  end,
})

function Canvas:text(text, x, y, size, paint, layout, width)
  local defaults = self.defaults
  size = number(size or defaults.text_size, "size")
  if defaults == IN_WINDOW and (size < 0 or size > MAX_TEXT_SIZE) then
    fail("a size is from 0 to %d", MAX_TEXT_SIZE)
  end
  local item = {
    type = "text",
    text = tostring(text):sub(1, defaults.text_bytes),
    x = number(x, "x"),
    y = number(y, "y"),
    height = size,
    color = color(paint or defaults.ink),
    align = "left",
    font = defaults.font or size >= HEADING_SIZE and "heading" or "regular",
  }
  if type(layout) == "table" then
    text_layout(layout, item)
  elseif layout then
    item.align = align(layout, "align")
  end
  if width then item.width = number(width, "width") end
  if item.lines and not item.width then fail("text that has `lines` needs a `width`") end
  add(self, item)
end

-- Cells and effects

function Canvas:block(x, y, size, paint)
  add(self, box("block", x, y, size, size, color(paint or "accent")))
end

function Canvas:cell(cell, x, y, size, look)
  if cell ~= 0 then add(self, cells.cell(box("cell", x, y, size, size), cell, look)) end
end

function Canvas:piece(piece, x, y, width, height, size, look)
  add(self, cells.piece(box("piece", x, y, width, height), piece, size, look))
end

function Canvas:board(board, x, y, size, look)
  add(self, cells.board(board, x, y, size, look))
end

function Canvas:particles(burst, x, y, age, seed)
  local item = effects.particles(burst, x, y, age, seed)
  local is_over = item.age >= item.burst.life and not item.burst.loop
  if not is_over and item.age >= 0 then
    item.asset = item.burst.image
    add(self, item)
  end
  return not is_over
end

function Canvas:shader(shader, x, y, width, height, options)
  add(self, effects.shader(box("shader", x, y, width, height), shader, options))
end

-- Layers

local layer_name = arguments.one_of("under", "over")

function Canvas:drawing(layer, x, y, size, player)
  if self.place ~= "scene" then fail("only a scene can show a mode's drawing") end
  local item = box("drawing", x, y, size, size)
  item.layer, item.player = layer_name(layer, "layer"), number(player or 1, "player")
  add(self, item)
end

function Canvas:layer(layer)
  if self.place ~= "board" then
    fail("only a mode's on_draw has layers; draw in the order wanted")
  end
  if self.floor > 0 then fail("the layer cannot be changed inside a group") end
  add(self, { type = "layer", layer = layer_name(layer, "layer") })
  self.depth = 0
end

-- State

local PUSH, POP = { type = "push" }, { type = "pop" }

function Canvas:push()
  if self.depth == MAX_DEPTH then fail("over %d pushes have no pop", MAX_DEPTH) end
  add(self, PUSH)
  self.depth = self.depth + 1
end

function Canvas:pop()
  if self.depth == self.floor then fail("this pop has no push") end
  local items = self.items
  if items[#items] == PUSH then
    items[#items], self.count = nil, self.count - 1
  else
    add(self, POP)
  end
  self.depth = self.depth - 1
end

function Canvas:move(x, y)
  add(self, { type = "move", x = number(x, "x"), y = number(y, "y") })
end

function Canvas:scale(factor)
  add(self, { type = "scale", amount = math.max(0, number(factor, "factor")) })
end

function Canvas:rotate(angle)
  add(self, { type = "rotate", amount = number(angle, "angle") })
end

function Canvas:clip(x, y, width, height)
  add(self, box("clip", x, y, width, height))
end

function Canvas:opacity(opacity)
  add(self, { type = "opacity", amount = part(opacity, "opacity") })
end

local blend_mode = arguments.one_of("normal", "add", "multiply")

function Canvas:blend(mode)
  add(self, { type = "blend", mode = blend_mode(mode, "mode") })
end

--- Runs a function between a push and a pop, which it cannot upset.
---@param self luamino.CanvasList
---@param draw function
local function enclose(self, draw, ...)
  local floor = self.floor
  self:push()
  self.floor = self.depth
  draw(self, ...)
  while self.depth > self.floor do
    self:pop()
  end
  self.floor = floor
  self:pop()
end

--- How a canvas was before a group. A script may catch an error from the group and draw on, so one
--- that has not ended is taken back.
local BEFORE_GROUP = {}

function BEFORE_GROUP.__close(before)
  local canvas, items = before.canvas, before.items
  canvas.items, canvas.is_keeping = items, before.is_keeping
  if before.has_ended then return end
  canvas.count, canvas.depth, canvas.floor = before.count, before.depth, before.floor
  for i = #items, before.length + 1, -1 do
    items[i] = nil
  end
end

---@param self luamino.CanvasList
---@param kept luamino.DrawItem[]? takes its items, if it is to be kept
---@param draw function
local function draw_group(self, kept, draw, ...)
  local before <close> = setmetatable({
    canvas = self,
    items = self.items,
    length = #self.items,
    count = self.count,
    depth = self.depth,
    floor = self.floor,
    is_keeping = self.is_keeping,
    has_ended = false,
  }, BEFORE_GROUP)
  if kept then
    self.items, self.is_keeping = kept, true
  end
  enclose(self, draw, ...)
  before.has_ended = true
end

--- Only a scene's outermost groups are kept: its state lasts, and each of its lists is painted.
function Canvas:group(name, revision, draw, ...)
  if type(name) ~= "string" or revision == nil or type(draw) ~= "function" then
    fail("expected a group's name, its revision, and a function that draws it")
  end
  if self.place ~= "scene" or self.is_keeping then return draw_group(self, nil, draw, ...) end
  if self.groups[name] then fail("the group %q is drawn twice in this frame", name) end
  if self.group_count == MAX_GROUPS then fail("over %d groups are drawn", MAX_GROUPS) end
  local last = self.last_groups[name]
  self.group_count = self.group_count + 1
  if last and last.revision == revision then
    self.count = self.count + last.count
    -- Most of a frame is such groups, so each is only its name.
    add(self, name)
    self.groups[name] = last
    return
  end
  local items, before = {}, self.count
  draw_group(self, items, draw, ...)
  local count = self.count - before
  add(self, { type = "group", name = name, items = items })
  self.groups[name] = { revision = revision, count = count }
end

-- Colours

function Canvas:mix(from, to, amount)
  from, to, amount = color(from), color(to), part(amount, "amount")
  return amount == 0 and from or amount == 1 and to or arguments.mixed(from, to, amount)
end

function Canvas:fade(paint, opacity)
  paint, opacity = color(paint), part(opacity, "opacity")
  return opacity == 1 and paint or arguments.mixed(paint, false, opacity)
end

return { new = new, enclose = enclose }
