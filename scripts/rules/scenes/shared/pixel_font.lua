--- Capitals and figures of 5 by 7 dots. The sheet runs from a space to Z, with 16 in a row.
local SHEET, ADVANCE, HEIGHT = asset("pixel_font.png"), 6, 7
local SHIFTS = { left = 0, center = 0.5, right = 1 }

--- As `canvas:text`, which is left to write what the font lacks or cannot fit.
---@param scene luamino.Scene
---@param canvas luamino.Canvas
---@param text string|number
---@param x number
---@param y number
---@param size number
---@param color luamino.Paint
---@param layout luamino.TextOptions
return function(scene, canvas, text, x, y, size, color, layout)
  local suffix = layout.suffix and layout.suffix.text:gsub(" ", "") or ""
  local line = (tostring(text):gsub("{(%w+)}", layout.values or {}) .. suffix):upper()
  line = line:gsub("×", "*")
  local dots = #line * ADVANCE - 1
  local dot = scene:snap(math.min(size / 10 + 0.8 * scene.pixel, (layout.width or 1e6) / dots))
  local is_translated = scene.language ~= "en" and line:find("%u%u")
  if dot < scene.pixel or is_translated or line:find("[^ -Z]") or #scene.boards > 4 then
    return canvas:text(text, x, y, size, color, layout)
  end
  x = scene:snap(x - dots * dot * SHIFTS[layout.align or "left"])
  y = scene:snap(y - HEIGHT * dot / 2)
  for index = 1, #line do
    local code, left = line:byte(index) - 32, x + (index - 1) * ADVANCE * dot
    local part = { code % 16 * 8, code // 16 * 8, ADVANCE, HEIGHT }
    if code > 0 then canvas:image(SHEET, left, y, ADVANCE * dot, HEIGHT * dot, color, part) end
  end
end
