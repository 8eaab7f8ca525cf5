--- Paints the lists that a script's canvas makes. A list may come from a stranger's replay, so
--- whatever is wrong with one is a script's fault, and the work that it causes is limited.
local art = require("ui.canvas.art")
local draw = require("luamino.draw")
local draw_limit = require("ui.look.draw_limit")
local fault = require("host.base.fault")
local items = require("ui.canvas.items").paint
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.PainterOptions
---@field name string how messages name the script
---@field image_of fun(handle: string): luamino.Image
---@field translate? fun(text: string): string

--- What one frame is painted with.
---@class luamino.PaintContext
---@field styles? luamino.Style[] those that the numbers of cells stand for
---@field drawing? fun(player: integer): luamino.DrawItem[]?, luamino.Info? a board's `on_draw`

---@class luamino.PaintedGroup
---@field items luamino.DrawItem[]
---@field layer luamino.Layer
---@field is_fresh boolean whether the layer has what the items look like
---@field frame integer the last that drew it

---@class luamino.Painter
---@field private options luamino.PainterOptions
---@field private groups table<string, luamino.PaintedGroup>
---@field private frame integer
---@field private look table what the groups' layers were drawn under
---@field private shaders luamino.CanvasShaders?
---@field private context luamino.PaintContext
---@field private check fun()
---@field private left integer how many more items this frame may have
---@field private painting luamino.PaintedGroup?
---@field private is_in_drawing boolean?
local Painter = {}
Painter.__index = Painter

--- A scene's own 4096, and as many for each of a match's boards.
local MAX_ITEMS, MAX_GROUPS = 9 * 4096, 256
local NONE = {}

--- Makes the painter of one canvas.
---@param options luamino.PainterOptions
---@return luamino.Painter
function Painter.new(options)
  art.forget()
  return setmetatable({ options = options, groups = {}, frame = 0, look = {} }, Painter)
end

---@private
---@param list luamino.DrawItem[]
---@param sheet luamino.Sheet
---@param first integer
---@param last integer
function Painter:paint_items(list, sheet, first, last)
  local depth, outer, check = draw.push(), sheet.depth, self.check
  sheet.depth, self.left = 0, self.left - (last - first + 1)
  assert(self.left >= 0, "it has too many items")
  for i = first, last do
    local item = list[i]
    local kind = item.type
    local paint_item = items[kind]
    if paint_item then
      paint_item(item, sheet)
    elseif type(item) == "string" then
      self:paint_group(item, nil, sheet)
    elseif kind == "group" then
      self:paint_group(item.name, item.items, sheet)
    elseif kind == "drawing" then
      self:paint_drawing_item(item, sheet)
    elseif kind == "shader" then
      self.shaders = self.shaders or require("ui.canvas.shaders").new(self.options.name)
      self.shaders:paint(item, sheet)
    else
      error("an item is of no known type")
    end
    check()
  end
  sheet.depth = outer
  draw.pop(depth)
end

---@private
---@param name string
---@param sent luamino.DrawItem[]? nil if it is as it was
---@param sheet luamino.Sheet
function Painter:paint_group(name, sent, sheet)
  assert(not (self.painting or self.is_in_drawing), "a group is inside another")
  local group = self.groups[name]
  if sent and not (group and group.items == sent) then
    group = group or { layer = draw.layer() }
    group.items, group.is_fresh, self.groups[name] = sent, false, group
  end
  assert(group, "a group was never sent")
  local is_fresh = group.is_fresh
  group.frame, group.is_fresh, self.painting = self.frame, true, group
  group.layer:draw(is_fresh, self.paint_items, self, group.items, sheet, 1, #group.items)
  self.painting = nil
end

--- Paints one layer of a mode's `on_draw`, whose lengths are cells and whose y runs up.
---@private
---@param item table
---@param outer luamino.Sheet
function Painter:paint_drawing_item(item, outer)
  assert(not self.is_in_drawing, "a drawing is inside another")
  -- It can change while a group round it does not.
  if self.painting then self.painting.is_fresh = false end
  if not self.context.drawing then return end
  local list, info = self.context.drawing(item.player)
  if not (list and list[1] and info) then return end
  local sheet = { way = -1, depth = 0, styles = outer.styles, image_of = outer.image_of }
  function sheet.translate(text)
    return strings.translate(text, info.translations)
  end
  local depth, check = draw.push(), self.check
  self.is_in_drawing, self.check = true, draw_limit(info.id, paint.scale)
  draw.move(item.x, item.y)
  draw.scale(item.width)
  local layer, first = "over", 1
  for i = 1, #list + 1 do
    if i > #list or list[i].type == "layer" then
      if layer == item.layer and first < i then self:paint_items(list, sheet, first, i - 1) end
      layer, first = list[i] and list[i].layer, i + 1
    end
  end
  self.is_in_drawing, self.check = false, check
  draw.pop(depth)
end

--- Makes every group be painted again if anything else that its looks depend on has changed.
---@private
function Painter:notice_changes()
  local look = self.look
  local is_same = look.colors == theme.color and look.language == strings.language
  if is_same and look.patterns == theme.patterns and look.sheet == theme.sheet then return end
  look.colors, look.language = theme.color, strings.language
  look.patterns, look.sheet = theme.patterns, theme.sheet
  for _, group in pairs(self.groups) do
    group.is_fresh = false
  end
end

---@private
function Painter:forget_unused_groups()
  local count = 0
  for name, group in pairs(self.groups) do
    if group.frame ~= self.frame then self.groups[name] = nil end
    count = count + (self.groups[name] and 1 or 0)
  end
  assert(count <= MAX_GROUPS, "it has too many groups")
end

---@private
---@param list luamino.DrawItem[]
function Painter:paint_frame(list)
  local options = self.options
  local sheet = { way = 1, depth = 0, styles = self.context.styles or NONE }
  sheet.image_of, sheet.translate = options.image_of, options.translate
  self:notice_changes()
  self:paint_items(list, sheet, 1, #list)
  self:forget_unused_groups()
end

--- Paints a frame, and leaves the transform, clip, opacity and blend as they were. It raises a
--- fault for a list that is malformed or draws too much, and for an image that cannot be read.
---@param list luamino.DrawItem[]
---@param context luamino.PaintContext
---@return boolean is_moving whether something in the window moves by itself
function Painter:paint(list, context)
  self.frame, self.context, self.left = self.frame + 1, context, MAX_ITEMS
  self.check, self.painting, self.is_in_drawing =
    draw_limit(self.options.name, paint.scale), nil, nil
  if self.shaders then self.shaders.used = 0 end
  local depth = draw.push()
  local ok, problem = pcall(self.paint_frame, self, list)
  draw.pop(depth)
  if ok then return paint.is_moving end
  if type(problem) ~= "string" then error(problem) end
  return fault.script("%s: its drawing is malformed (%s)", self.options.name, problem)
end

return Painter
