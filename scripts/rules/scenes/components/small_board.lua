--- All of another player's board in a crowd: the stack, the garbage that waits, a pip for each
--- knock-out, and the name. Once they are out, it shows their place.

local MOST_PIPS = 5
--- For a board that a scene has made small outside a match.
---@type luamino.SceneStanding
local ALONE = { wins = 0, incoming = 0, ready = 0, sent = 0 }

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param standing luamino.SceneStanding
local function draw_state(self, canvas, standing)
  local well, board = self.box, self.board
  local bar, pip = board.anchors.garbage, math.min(0.1 * well.w, 7)
  if bar and standing.incoming > 0 then
    local height = bar.h * math.min(1, standing.incoming / board.view.height)
    canvas:rect(bar.x, bar.y + bar.h - height, bar.w, height, self.danger_color)
  end
  for index = 1, math.min(standing.knock_outs or 0, MOST_PIPS) do
    local x = well.x + (index - 0.5) * 1.5 * pip
    canvas:circle(x, well.y - pip, 0.6 * pip, self.pip_color)
  end
end

---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@param box luamino.Box
local function draw_name(self, canvas, box)
  if self.plate_color then canvas:rect(box.x, box.y, box.w, box.h - 2, self.plate_color, 2) end
  local x, y, layout = box.x + box.w / 2, box.y + box.h / 2, { align = "center", width = box.w }
  canvas:text(self.board.name, x, y - 1, 0.72 * box.h, self.name_color, layout)
end

---@type luamino.Component
return {
  order = 50,
  small = true,
  anchor = "well",
  color = "well",
  rim_color = "line",
  danger_color = "danger",
  pip_color = "accent",
  name_color = "text",
  --- Behind the name, for scenes on whose picture no one colour of text shows.
  plate_color = false,
  depends = function(self)
    local board = self.board
    local view, standing = board.view, board.standing or ALONE
    local waiting, place = standing.incoming, standing.place
    return view.rows, view.stack_opacity, board.name, waiting, place, standing.knock_outs
  end,
  draw = function(self, canvas)
    local well, board, pixel = self.box, self.board, self.scene.pixel
    local view, standing, name = board.view, board.standing or ALONE, board.anchors.name
    local is_out = standing.place ~= nil and standing.place > 1
    local rim = canvas:mix(self.rim_color, self.danger_color, board.danger)
    canvas:opacity(is_out and 0.45 or 1)
    canvas:rect(well.x - pixel, well.y - pixel, well.w + 2 * pixel, well.h + 2 * pixel, rim)
    canvas:rect(well.x, well.y, well.w, well.h, self.color)
    local look = { piece = false, ghost = false, above = 0, opacity = is_out and 0.25 or 1 }
    canvas:board(view, well.x, well.y, well.cell, look)
    if name and board.name then draw_name(self, canvas, name) end
    if not is_out then draw_state(self, canvas, standing) end
    if not standing.place then return end
    local is_ours = not is_out or standing.knocked_out_by == self.scene.seat
    local x, y = well.x + well.w / 2, well.y + well.h / 2
    local layout = { font = "heading", align = "center", width = well.w }
    canvas:text(
      standing.place,
      x,
      y,
      math.min(0.55 * well.w, 90),
      is_ours and self.pip_color or "text",
      layout
    )
  end,
}
