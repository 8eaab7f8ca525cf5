---@meta luamino.draw
--- Drawing. Host state only. It all works with no window, and then shows nothing.
--- Lengths are in units of `scale` pixels from the top left, until `move`, `scale` or `rotate` says
--- otherwise; edges are rounded to whole pixels.

---@alias luamino.Box { x: number, y: number, w: number, h: number }

---@alias luamino.Rgba integer 0xRRGGBBAA

---@class luamino.Font
---@field width fun(self: luamino.Font, text: string, size: number): number
---@field covers fun(self: luamino.Font, text: string): boolean whether every glyph is installed

---@class luamino.Image
---@field size fun(self: luamino.Image): integer, integer

--- Keeps what a function drew.
---@class luamino.Layer
local Layer = {}

--- Calls `paint(...)`; or, if `is_unchanged`, repeats what it drew last time if it can, even
--- when the origin has moved.
---@param is_unchanged boolean
---@param paint function
function Layer:draw(is_unchanged, paint, ...) end

--- What `draw.cell_art` makes; see src/platform/graphics/cells.h for the fields that it takes.
---@class luamino.NativeArt

--- A script's shader, compiled.
---@class luamino.Program

--- A texture that a script's shader paints.
---@class luamino.Surface
--- Each uniform is a list of 1 to 4 numbers. `work` is added to the frame's.
---@field paint fun(self: luamino.Surface, program: luamino.Program, width: integer, height: integer, uniforms: table<string, number[]>, work: number)
---@field draw fun(self: luamino.Surface, x: number, y: number, w: number, h: number, is_opaque: boolean)

---@class luamino.draw
---@field push fun(): integer remembers the transform, clip, opacity and blend; gives a depth for `pop`
---@field pop fun(depth: integer?) undoes the last push, or all back to the one that gave `depth`
---@field move fun(x: number, y: number)
---@field scale fun(factor: number): number gives the pixels that a unit now has
---@field rotate fun(angle: number) clockwise
---@field blend fun(mode: "normal"|"add"|"multiply")
--- A rectangle with every choice. Its colour fades `to` another, downwards or `across`.
---@field shape fun(x: number, y: number, w: number, h: number, color: luamino.Rgba, radius: number?, outline: number?, glow: number?, to: luamino.Rgba?, across: boolean?, is_circle: boolean?)
---@field polygon fun(points: number[], color: luamino.Rgba, way: number?) each y is multiplied by `way`
---@field cell_art fun(fields: table): luamino.NativeArt
---@field cell fun(art: luamino.NativeArt, x: number, y: number, size: number, joins: integer, dim: number, light: number, seconds: number)
--- Draws the first `count` rows upwards. A row is a list of indices in `arts`, or a string with two
--- bytes for each, lowest first.
---@field cells fun(rows: (integer[]|string)[], count: integer, arts: luamino.NativeArt[], left: number, bottom: number, size: number, dim: number, light: number, seconds: number)
---@field particles fun(burst: table, x: number, y: number, age: number, seed: integer, color: luamino.Rgba, end_color: luamino.Rgba, image: luamino.Image?)
---@field compile fun(vertex: string, fragment: string): luamino.Program?, string? or a log
---@field surface fun(): luamino.Surface
---@field layer fun(): luamino.Layer
---@field begin fun(width: integer, height: integer, scale: number, background: luamino.Rgba)
--- Clips within what the last push found, or if `narrows`, within the present clip. With no
--- arguments, it goes back to what that push found.
---@field clip fun(x: number?, y: number?, w: number?, h: number?, narrows: boolean?)
---@field opacity fun(opacity: number): number fades all that follows; returns the value before
---@field block fun(x: number, y: number, size: number, color: luamino.Rgba) by the block shader
---@field load_font fun(pattern: string): luamino.Font?, string? by a fontconfig pattern
--- At most 4096 pixels a side. `pause` is called now and then, while a large image is decoded.
---@field load_image fun(png: string, pause?: fun()): luamino.Image?, string?
---@field set_program fun(name: string, vertex: string, fragment: string): true?, string? or a log
---@field capture fun(): string?, string? the frame so far, as a PNG file
---@field counts fun(): integer, integer, number the frame's draw calls, quads, and work in pixels
---@field charge fun(work: number) adds to the frame's work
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
---@param part integer[]? x, y, width and height in the image
function draw.image(image, x, y, w, h, tint, part) end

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
