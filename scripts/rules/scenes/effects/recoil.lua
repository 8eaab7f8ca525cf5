--- The board gives under a hard drop, and springs back.

---@type luamino.Component
return {
  anchor = "well",
  depth = 0.16,
  duration = 0.22,
  event = function(self, event)
    if event.type == "drop" and event.kind == "hard" then self.began = self.scene.seconds end
  end,
  update = function(self)
    local scene, pose = self.scene, self.board.pose
    local age = self.began and (scene.seconds - self.began) / self.duration
    if not age or age >= 1 or scene.effects == 0 then return end
    pose.y = pose.y + scene:snap(self.depth * self.box.cell * scene.effects * (1 - age) ^ 2)
    scene:animate()
  end,
}
