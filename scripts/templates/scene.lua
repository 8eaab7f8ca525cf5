-- A scene. It starts from the default one, and changes what it names.

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "TITLE",
  extends = "default",

  -- Anchors say where the parts go. This moves the hold to the right, above the queue.
  on_layout = function(board)
    local hold, queue = board.anchors.hold, board.anchors.queue
    if not (hold and queue) then return end
    board.anchors.hold = { x = queue.x, y = hold.y, w = hold.w, h = hold.h }
    board.anchors.queue =
      { x = queue.x, y = hold.y + hold.h + 10, w = queue.w, h = queue.h - hold.h }
  end,

  components = {
    -- Restyle a part, or leave one out.
    well = { rim_color = "accent" },
    rates = false,

    -- Add a part. This one is an effect: a ring that grows for half a second after each clear.
    ring = {
      order = 5,
      anchor = "well",
      on = "clear",
      seconds = 0.5,
      draw = function(self, canvas, event, age)
        local well = self.box
        local color = canvas:fade(event.color, (1 - age) * self.scene.effects)
        local radius = well.h * (0.3 + 0.1 * event.lines * age)
        canvas:circle(well.x + well.w / 2, well.y + well.h / 2, radius, color, { outline = 6 })
      end,
    },
  },
}
