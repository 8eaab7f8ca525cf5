--- The parts of an arcade board: a frame of metal, bevelled tiles, the grade and the section times.
local panels = require("shared.panels")
local pixelated = require("shared.pixelated")
local retro = require("shared.retro")
local scenery = require("shared.scenery")
local with = require("shared.with")

---@class luamino.ArcadeLook
---@field inks luamino.RetroInks
---@field shine string of the metal
---@field shadow string
---@field panel string
---@field sections string[][] as for scenery/sections.lua

---@param look luamino.ArcadeLook
---@return luamino.Component
local function frames(look)
  return panels.component(function(self, canvas, box, is_well)
    local unit = self.board.unit
    local rim = self.scene:snap((is_well and 0.42 or 0.12) * unit) + self.scene.pixel
    local x, y, w, h = box.x - rim, box.y - rim, box.w + 2 * rim, box.h + 2 * rim
    if not is_well then canvas:rect(box.x, box.y, box.w, box.h, look.panel) end
    for _, left in ipairs({ x, box.x + box.w }) do
      for part = 0, 3 do
        local from, to = look.shine, look.shadow
        if part % 2 == 1 then
          from, to = to, from
        end
        canvas:rect(left, y + part * h / 4, rim, h / 4, from, { bottom = to })
      end
      if is_well then
        canvas:rect(left, y, rim / 4, h, "#ffffff60")
        canvas:rect(left + 0.75 * rim, y, rim / 4, h, "#00000080")
      end
    end
    for _, top in ipairs({ y, box.y + box.h }) do
      canvas:rect(x, top, w, rim, look.shine, { bottom = look.shadow })
      for _, left in ipairs(is_well and { x, box.x + box.w } or {}) do
        canvas:rect(
          left - rim / 4,
          top - rim / 4,
          1.5 * rim,
          1.5 * rim,
          look.shine,
          { bottom = look.shadow, radius = rim / 4 }
        )
        canvas:circle(left + rim / 2, top + rim / 2, rim / 3, look.shadow, { bottom = look.shine })
      end
    end
  end)
end

--- Makes a scene's components.
---@param look luamino.ArcadeLook
---@return table<string, luamino.Component|false>
return function(look)
  local inks = look.inks
  local components = retro(inks, {
    backdrop = scenery.backdrop("#05050c"),
    sections = require("scenery.sections")(look.sections),
    frames = frames(look),
    well = { color = look.panel, grid_color = "#ffffff0c", rim_color = false },
    grade = pixelated(
      require("components.grade"),
      { color = inks.accent, back_color = look.panel }
    ),
    section_times = pixelated(
      require("components.section_times"),
      { color = inks.text, caption_color = inks.muted, best_color = inks.accent }
    ),
    shatter = require("effects.shatter"),
    all_clear = require("effects.all_clear"),
    clear_sparks = false,
    lock_bar = false,
  })
  components.stack = with(require("components.tile_stack"), { shade = 0.3, contour = inks.text })
  components.fields.omit = "grade"
  return components
end
