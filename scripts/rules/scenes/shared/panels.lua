--- For scenes with a picture behind the board, whose side columns stand on panels.
local card = require("shared.card")

local panels = {}

--- Keeps the text of the columns clear of the panels' edges. It is an `on_layout`.
---@param board luamino.SceneBoard
function panels.inset(board)
  local margin = 0.4 * board.unit
  for _, name in ipairs({ "fields", "rates", "callouts" }) do
    local box = board.anchors[name]
    if box then
      box.x, box.w = box.x + margin, box.w - 2 * margin
      if name ~= "callouts" then box.y = box.y - margin end
    end
  end
end

--- The room that the next pieces leave free in the queue's box, unless it is under `least` units.
---@param board luamino.SceneBoard
---@param least number
---@return luamino.Box?
function panels.spare(board, least)
  local queue, count = board.anchors.queue, #board.view.next
  if not queue or board.lanes > 1 then return nil end
  local used = count > 0 and 1.7 * board.unit + count * card.pitch(board) or 0.5 * board.unit
  local height = queue.h - used + 0.6 * board.unit
  if height < least * board.unit then return nil end
  return { x = queue.x, y = queue.y + used, w = queue.w, h = height }
end

--- Makes the component that draws a panel behind each column, and one round the well.
---@param frame fun(self: table, canvas: luamino.Canvas, box: luamino.Box, is_well: boolean)
---@return luamino.Component
function panels.component(frame)
  return {
    order = 8,
    anchor = "well",
    depends = function() end,
    draw = function(self, canvas)
      local board = self.board
      if board.lane > 1 then return end
      for _, name in ipairs({ "left", "right", "well" }) do
        local box = board.anchors[name]
        if box then frame(self, canvas, box, name == "well") end
      end
    end,
  }
end

--- Gives the usual components colours of their own, which show on the scene's panels in any theme.
---@param inks { text: string, muted: string, accent: string, name: string? }
---@param components table<string, luamino.Component|false> the scene's own, which are returned
---@return table<string, luamino.Component|false>
function panels.inked(inks, components)
  local text, accent = { color = inks.text }, { color = inks.accent }
  local figures = { color = inks.text, caption_color = inks.muted }
  local bare = { color = false, caption_color = inks.muted }
  local styles = { clear = text, combo = text, perfect = accent, level = accent }
  styles.chain = { color = inks.accent, band = false }
  for name, settings in pairs({
    hold = bare,
    queue = bare,
    fields = figures,
    rates = figures,
    title = text,
    garbage_bar = { color = false },
    back_to_back = accent,
    callouts = { color = inks.accent, styles = styles },
    name = { color = inks.name or inks.text, win_color = inks.accent },
    small_board = { name_color = inks.text },
    banner = { color = inks.text, accent_color = inks.accent },
  }) do
    if components[name] == nil then components[name] = {} end
    for key, value in pairs(components[name] and settings or {}) do
      components[name][key] = value
    end
  end
  components.footer = require("scenery.footer")
  return components
end

return panels
