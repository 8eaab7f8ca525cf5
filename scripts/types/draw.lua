---@meta luamino.draw
--- Drawing. Host state only. It all works with no window, and then shows nothing.
--- Lengths are in units of `scale` pixels from the top left; edges are rounded to whole pixels.

---@alias luamino.Rgba integer 0xRRGGBBAA

---@class luamino.Font
---@field width fun(self: luamino.Font, text: string, size: number): number
---@field covers fun(self: luamino.Font, text: string): boolean whether every glyph is installed

---@class luamino.Image
---@field size fun(self: luamino.Image): integer, integer

--- Keeps what a function drew.
---@class luamino.Layer
local Layer = {}

--- Calls `paint(...)`; or, if `is_unchanged`, repeats what it drew last time if it can.
---@param is_unchanged boolean
---@param paint function
function Layer:draw(is_unchanged, paint, ...) end

---@class luamino.draw
---@field layer fun(): luamino.Layer
---@field begin fun(width: integer, height: integer, scale: number, background: luamino.Rgba)
---@field clip fun(x: number?, y: number?, w: number?, h: number?) with no arguments, stops clipping
---@field opacity fun(opacity: number): number fades all that follows; returns the value before
---@field block fun(x: number, y: number, size: number, color: luamino.Rgba) by the block shader
---@field load_font fun(pattern: string): luamino.Font?, string? by a fontconfig pattern
--- At most 4096 pixels a side. `pause` is called now and then, while a large image is decoded.
---@field load_image fun(png: string, pause?: fun()): luamino.Image?, string?
---@field set_shaders fun(vertex: string, fragment: string, flat: string): true?, string? or a log
---@field capture fun(): string?, string? the frame so far, as a PNG file
---@field counts fun(): integer, integer, number the frame's draw calls, quads, and work in pixels
local draw = {}

---@param x number
---@param y number
---@param w number
---@param h number
---@param color luamino.Rgba
---@param radius number?
---@param bottom luamino.Rgba? makes it a gradient
function draw.rect(x, y, w, h, color, radius, bottom) end

---@param x number
---@param y number
---@param w number
---@param h number
---@param color luamino.Rgba
---@param radius number?
---@param thickness number? inwards; at least a pixel
function draw.outline(x, y, w, h, color, radius, thickness) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color luamino.Rgba
---@param thickness number?
function draw.line(x1, y1, x2, y2, color, thickness) end

---@param image luamino.Image
---@param x number
---@param y number
---@param w number
---@param h number
---@param tint luamino.Rgba
function draw.image(image, x, y, w, h, tint) end

--- Draws one line.
---@param font luamino.Font
---@param text string
---@param x number
---@param y number the middle of its capitals
---@param size number
---@param color luamino.Rgba
---@param anchor number? which part is at `x`: 0 for the left end, 0.5 the centre, 1 the right
---@return number width
function draw.text(font, text, x, y, size, color, anchor) end

--- Begins a frame as a copy of the one on show, and calls `paint` to add to it and present it. Then
--- a frame that was half drawn goes on as if nothing had happened.
---@param width integer in pixels
---@param height integer
---@param scale number
---@param background luamino.Rgba
---@param paint fun()
function draw.over_last_frame(width, height, scale, background, paint) end

return draw
