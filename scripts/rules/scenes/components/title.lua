--- The title of the mode or the match.

---@type luamino.Component
return {
  order = 20,
  anchor = "title",
  color = "muted",
  depends = function() end,
  draw = function(self, canvas)
    local box, layout = self.box, { font = "heading", width = self.box.w }
    canvas:text(
      self.scene.info.title,
      box.x + 2,
      box.y + box.h / 2,
      0.62 * box.h,
      self.color,
      layout
    )
  end,
}
