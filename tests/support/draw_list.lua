--- Reads what a scene has drawn, with no window.
local draw_list = {}

local rgba = require("ui.canvas.items").rgba

local function flatten(items, pen, groups, shapes)
  local saved = {}
  for _, item in ipairs(items) do
    local kind = item.type
    if type(item) == "string" or kind == "group" then
      groups[item.name or item] = item.items or groups[item]
      flatten(groups[item.name or item], pen, groups, shapes)
    elseif kind == "push" then
      saved[#saved + 1] = pen
    elseif kind == "pop" then
      pen = table.remove(saved)
    elseif kind == "move" or kind == "scale" or kind == "opacity" then
      local is_move = kind == "move"
      pen = {
        x = pen.x + (is_move and item.x * pen.scale or 0),
        y = pen.y + (is_move and item.y * pen.scale or 0),
        scale = pen.scale * (kind == "scale" and item.amount or 1),
        opacity = pen.opacity * (kind == "opacity" and item.amount or 1),
      }
    elseif item.x or item.points then
      local shape = { item = item, type = kind, opacity = pen.opacity }
      shape.x, shape.y = pen.x + (item.x or 0) * pen.scale, pen.y + (item.y or 0) * pen.scale
      if kind == "rect" then
        shape.w, shape.h = item.width * pen.scale, item.height * pen.scale
        shape.from, shape.to = rgba(item.color), rgba(item.right or item.bottom or item.color)
      end
      shapes[#shapes + 1] = shape
    end
  end
  return shapes
end

--- Starts to watch a game's scene, which must be drawn afresh in the next frame. Returns a function
--- that gives the last frame's shapes in order, at their places in the window. Turns are ignored.
function draw_list.watch(play)
  local scene, groups, shapes = play.playfield.scene, {}, nil
  local frame = scene.frame
  function scene.frame(...)
    local output = frame(...)
    shapes = flatten(output.items, { x = 0, y = 0, scale = 1, opacity = 1 }, groups, {})
    return output
  end
  return function()
    return shapes
  end
end

--- The lightness and the opacity, each from 0 to 1, that a filled rectangle has at a point in it.
function draw_list.paint_at(shape, x, y)
  local along = shape.item.right and (x - shape.x) / shape.w or (y - shape.y) / shape.h
  local function channel(shift)
    return ((shape.from >> shift & 255) * (1 - along) + (shape.to >> shift & 255) * along) / 255
  end
  return 0.25 * channel(24) + 0.65 * channel(16) + 0.1 * channel(8), channel(0) * shape.opacity
end

--- Calls `visit(shape, key, x, y)` for each point of a grid that a filled rectangle covers.
function draw_list.each_point(shape, pitch, visit)
  if shape.type ~= "rect" or shape.item.outline then return end
  for row = math.max(0, math.ceil(shape.y / pitch)), math.ceil((shape.y + shape.h) / pitch) - 1 do
    for column = math.max(0, math.ceil(shape.x / pitch)), math.ceil((shape.x + shape.w) / pitch) - 1 do
      visit(shape, row * 1000 + column, column * pitch, row * pitch)
    end
  end
end

return draw_list
