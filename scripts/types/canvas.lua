---@meta _
--- The canvas that scenes, `on_draw` and screens draw on; see docs/modding/drawing.md.

--- A colour of the rules, the name of one of the theme's colours such as "accent", an integer
--- 0xRRGGBBAA, or a result of `canvas:mix` or `canvas:fade`.
---@alias luamino.Paint luamino.Color|integer|table

--- What a script draws on. In a scene or a screen, y runs down from the top left. In a mode's
--- `on_draw`, lengths are in cells and y runs up from the board's bottom left. Either way, a box
--- is given by its least x and y, and angles are in radians, clockwise.
---@class luamino.Canvas
local Canvas = {}

---@class luamino.ShapeOptions
---@field radius? number of a rectangle's corners
---@field outline? number draws only the edge, this thick, inwards
---@field bottom? luamino.Paint the colour fades to this towards the bottom
---@field right? luamino.Paint the colour fades to this towards the right
---@field glow? number softens the edge, which then fades out over this distance

--- Fills a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? luamino.Color|luamino.Paint
---@param options? number|luamino.ShapeOptions a number is the radius of the corners
function Canvas:rect(x, y, width, height, color, options) end

--- Fills a circle round a point.
---@param x number
---@param y number
---@param radius number
---@param color? luamino.Paint
---@param options? luamino.ShapeOptions
function Canvas:circle(x, y, radius, color, options) end

--- Draws a line with round ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color? luamino.Paint
---@param thickness? number one pixel if left out
function Canvas:line(x1, y1, x2, y2, color, thickness) end

--- Fills a polygon whose edges do not cross.
---@param points number[] x1, y1, x2, y2 and so on, for 3 to 64 corners
---@param color? luamino.Paint
function Canvas:polygon(points, color) end

---@class luamino.TextOptions
---@field align? "left"|"center"|"right"
---@field font? "regular"|"bold"|"heading"
---@field width? number wider text shrinks a little, and then ends in an ellipsis
---@field lines? integer with `width`, the text wraps onto at most this many lines, downwards
---@field upper? boolean turns it to capitals, after it is translated
---@field values? table<string, string|number> each replaces its "{name}", after the text is translated
---@field suffix? { text: string, size: number?, color: luamino.Paint? } follows on the same line, as in "12 / 40"

--- Writes text, translated if the mod has a translation. `y` is the middle of the line in a scene
--- or a screen, and its bottom in a mode's `on_draw`.
---@param text string|number
---@param x number
---@param y number
---@param size? number 1 in a mode's `on_draw`, and 17 elsewhere, if left out
---@param color? luamino.Color|luamino.Paint
---@param align? "left"|"center"|"right"|luamino.TextOptions
---@param width? number as in `luamino.TextOptions`
function Canvas:text(text, x, y, size, color, align, width) end

--- Draws a PNG image.
---@param image string an `asset`
---@param x number
---@param y number
---@param width? number 1 if left out
---@param height? number 1 if left out
---@param color? luamino.Color|luamino.Paint a tint
---@param part? integer[] x, y, width and height of the part to draw, in pixels from the image's top left
function Canvas:image(image, x, y, width, height, color, part) end

--- Draws a block in the theme's look.
---@param x number
---@param y number
---@param size number
---@param color? luamino.Paint
function Canvas:block(x, y, size, color) end

--- Changes how cells are drawn.
---@class luamino.CellOptions
---@field opacity? number from 0 to 1
---@field color? luamino.Paint in place of the cells' own
---@field dim? number darkens them, from 0 to 1
---@field light? number whitens them, from 0 to 1
---@field ghost? boolean draws them as a ghost is drawn

--- Draws one cell, with its art.
---@param cell integer|luamino.Style a number from a view, a cell's value in `on_draw`, or a style
---@param x number
---@param y number
---@param size number
---@param options? luamino.CellOptions
function Canvas:cell(cell, x, y, size, options) end

--- Draws a piece in the middle of a box. Its cells are smaller than `size` if they would not fit.
---@param piece { cells: luamino.ViewCell[] } such as `view.hold`
---@param x number
---@param y number
---@param width number
---@param height number
---@param size number
---@param options? luamino.CellOptions
function Canvas:piece(piece, x, y, width, height, size, options) end

---@class luamino.BoardOptions
---@field opacity? number from 0 to 1
---@field color? luamino.Paint in place of the cells' own
---@field dim? number darkens the cells, from 0 to 1
---@field light? number whitens the cells, from 0 to 1
---@field grid? luamino.Paint draws lines between the cells, behind them
---@field stack? boolean false leaves the stack out
---@field piece? boolean false leaves the falling piece out
---@field ghost? boolean|number false leaves the ghost out, and a number is its opacity
---@field above? number how many rows above the visible ones are shown; all if left out

--- Draws a board's stack, ghost and falling piece. The box from (x, y) holds the visible rows.
---@param board { width: integer, height: integer, rows: integer[][], piece: luamino.ViewPiece?, stack_opacity: number? } such as a view
---@param x number
---@param y number
---@param size number of a cell
---@param options? luamino.BoardOptions
function Canvas:board(board, x, y, size, options) end

--- In a scene, shows what the mode's `on_draw` drew in one of its layers.
---@param layer "under"|"over"
---@param x number the board's left edge
---@param y number the board's bottom edge
---@param size number of a cell
---@param player? integer whose board, in a match; 1 if left out
function Canvas:drawing(layer, x, y, size, player) end

--- In a mode's `on_draw`, chooses whether what follows goes under the stack or over it. Drawing
--- starts in "over". This also undoes every transform, clip, opacity and blend.
---@param layer "under"|"over"
function Canvas:layer(layer) end

--- A burst of particles. Each one's speed, size and life are drawn between half and all of these.
---@class luamino.Burst
---@field count integer at most 2000
---@field life number seconds
---@field size number
---@field color? luamino.Paint
---@field end_color? luamino.Paint what the colour turns to; by default it fades away
---@field end_size? number by default `size`
---@field shape? "square"|"circle"|"glow"|"spark"|"block"|luamino.Symbol "square" if left out
---@field image? string an `asset`, in place of a shape
---@field speed? number units a second
---@field direction? number the angle from straight up
---@field spread? number the whole angle that they leave within; a full turn if left out
---@field gravity? number units a second squared, downwards
---@field drag? number how quickly they slow down; 3 is like thick air
---@field spin? number radians a second, either way
---@field width? number they start anywhere in a box of this size round the point
---@field height? number
---@field loop? boolean each starts again when it dies, as for snow or a flame

--- Draws a burst as it is `age` seconds after it began. Returns false once it is over.
---@param burst luamino.Burst
---@param x number
---@param y number
---@param age number
---@param seed? integer bursts with different seeds scatter differently
---@return boolean
function Canvas:particles(burst, x, y, age, seed) end

--- What `luamino.shader` makes.
---@class luamino.Shader

---@class luamino.ShaderOptions
---@field time? number the shader's `time`; by default, the seconds since the canvas was first shown
---@field uniforms? table<string, number|number[]|luamino.Paint> a colour is a vec4
---@field resolution? number the part of the pixels along each side that is computed, from 0.02 to 1
---@field rate? number it is computed at most this many times a second; 0 for only when a uniform changes

--- Fills a box by a shader.
---@param shader luamino.Shader
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? luamino.ShaderOptions
function Canvas:shader(shader, x, y, width, height, options) end

--- Remembers the transform, clip, opacity and blend, for `pop` to bring back.
function Canvas:push() end

--- Brings back what the last `push` remembered.
function Canvas:pop() end

--- Moves the origin of all that follows.
---@param x number
---@param y number
function Canvas:move(x, y) end

--- Enlarges all that follows, about the origin.
---@param factor number
function Canvas:scale(factor) end

--- Turns all that follows, about the origin.
---@param angle number
function Canvas:rotate(angle) end

--- Hides whatever follows outside a box. A turned box clips to the upright one round it.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:clip(x, y, width, height) end

--- Multiplies the opacity of all that follows.
---@param opacity number from 0 to 1
function Canvas:opacity(opacity) end

--- Chooses how all that follows is laid on what is there. "add" lightens, and "multiply" darkens.
---@param mode "normal"|"add"|"multiply"
function Canvas:blend(mode) end

--- Calls `draw(canvas, ...)` between a `push` and a `pop`. If the last frame had a group of this
--- name and revision, `draw` is not called, and what it drew then is shown again.
---@param name string
---@param revision number|string
---@param draw fun(canvas: luamino.Canvas, ...)
---@param ... any
function Canvas:group(name, revision, draw, ...) end

--- A colour that is `amount` of the way from one to another.
---@param from luamino.Paint
---@param to luamino.Paint
---@param amount number from 0 to 1
---@return luamino.Paint
function Canvas:mix(from, to, amount) end

--- A colour with its opacity multiplied.
---@param color luamino.Paint
---@param opacity number from 0 to 1
---@return luamino.Paint
function Canvas:fade(color, opacity) end

--- A sign on a cell, which tells it from others without its colour. The last four are faces.
---@alias luamino.Symbol "dot"|"ring"|"box"|"triangle"|"diamond"|"star"|"heart"|"plus"|"cross"|"moon"|"drop"|"bolt"|"eyes"|"smile"|"angry"|"asleep"
