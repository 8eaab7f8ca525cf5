--- A spin sends out a ring and a wheel of stars, in the piece's colour.
local ease = require("shared.ease")

---@type luamino.Component
return {
  order = 41,
  anchor = "well",
  on = "lock",
  seconds = 0.65,
  detail = 0.25,
  event = function(_, event)
    return event.spin ~= "none" and event.cells[1] ~= nil
  end,
  draw = function(self, canvas, event, age)
    local size, across, up = self.box.cell * (self.board.view.scale or 1), 0, 0
    for _, cell in ipairs(event.cells) do
      across, up = across + cell[1] / #event.cells, up + cell[2] / #event.cells
    end
    local grown, reach = ease.out(age), (event.spin == "full" and 1 or 0.6) * size
    canvas:opacity(self.scene.effects)
    canvas:move(self.board:position(across + 0.5, up - 0.5))
    if age < 0.6 then
      local color = canvas:fade(event.color, 1 - age / 0.6)
      canvas:circle(
        0,
        0,
        reach * (1 + 4 * grown),
        color,
        { outline = 1 + 0.3 * size * (1 - grown) }
      )
    end
    canvas:rotate(2.2 * grown)
    local stars = { count = 18, life = self.seconds, size = 0.8 * size, end_size = 0.2 * size }
    stars.shape, stars.color, stars.speed, stars.drag, stars.spin =
      "star", event.color, 36 * reach, 5, 6
    canvas:particles(stars, 0, 0, age * self.seconds, event.time)
  end,
}
