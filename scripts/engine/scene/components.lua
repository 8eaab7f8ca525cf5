--- The components of a scene at work: one copy of each for every board, or for the whole window.
local enclose = require("engine.canvas").enclose
local schema = require("engine.util.schema")

local components = {}

local MAX_LIVE, USUAL_ORDER = 24, 100
--- Effects are left out once so many things have been drawn, to keep within the canvas's limit.
local CROWDED = 2800

--- A component's copy, with what the engine keeps about it.
---@class luamino.Placed
---@field self luamino.ComponentCopy
---@field group string the name of its group on the canvas
---@field revision integer of that group
---@field seen { n: integer?, [integer]: any } what `depends` last returned
---@field layout? integer the scene's revision when it was last drawn
---@field live { event: luamino.SceneEvent, began: number }[] for an effect

--- The copies of some components for one board.
---@class luamino.PlacedList
---@field [integer] luamino.Placed
---@field active luamino.Placed[] those that run in the present layout

--- Components that follow one another in order, and are all for the window or all for a board.
---@class luamino.Stage
---@field whole boolean
---@field placed luamino.PlacedList[] by board; the window's are the first and only list

local made = 0

---@param settings table
---@param scene luamino.Scene
---@param board luamino.SceneBoard
---@return luamino.Placed
local function place(settings, scene, board)
  local self = schema.join(settings, { scene = scene, board = board })
  made = made + 1
  if self.start then self:start() end
  return { self = self, group = "#" .. made, revision = 0, seen = {}, live = {} }
end

--- Makes the copies, and starts them.
---@param definitions table<string, table|false>
---@param scene luamino.Scene
---@return luamino.Stage[]
function components.start(definitions, scene)
  local sorted, stages = {}, {}
  for name, settings in pairs(definitions) do
    if settings then sorted[#sorted + 1] = schema.join(settings, { name = name }) end
  end
  table.sort(sorted, function(a, b)
    return (a.order or USUAL_ORDER) < (b.order or USUAL_ORDER)
  end)
  for _, settings in ipairs(sorted) do
    local whole, stage = settings.whole or false, stages[#stages]
    if not stage or stage.whole ~= whole then
      stage = { whole = whole, placed = {} }
      stages[#stages + 1] = stage
    end
    for number, board in ipairs(whole and { scene.board } or scene.boards) do
      stage.placed[number] = stage.placed[number] or { active = {} }
      table.insert(stage.placed[number], place(settings, scene, board))
    end
  end
  return stages
end

--- Gives each component its anchor's box, and lists those that are to run.
---@param stages luamino.Stage[]
---@param scene luamino.Scene
function components.lay_out(stages, scene)
  for _, stage in ipairs(stages) do
    for _, list in ipairs(stage.placed) do
      local active = {}
      for _, placed in ipairs(list) do
        local self = placed.self
        local box = self.board.box ---@type luamino.Anchor|false
        if self.anchor then
          box = self.board.anchors[self.anchor]
        elseif stage.whole then
          box = { x = 0, y = 0, w = scene.width, h = scene.height }
        end
        self.box = box --[[@as luamino.SceneWell]]
        local is_off = self.on and scene.effects == 0 or (self.detail or 0) > scene.detail
        local suits = stage.whole or not self.small == not self.board.is_small
        if self.box and suits and not is_off then active[#active + 1] = placed end
      end
      list.active = active
    end
  end
end

---@param placed luamino.Placed
---@param event luamino.SceneEvent
local function tell(placed, event)
  local self, live = placed.self, placed.live
  if live[1] and (event.type == "jump" or event.type == "round") then placed.live = {} end
  if self.on and self.on ~= event.type then return end
  if self.event and self:event(event) == false or not self.on then return end
  if #live == MAX_LIVE then table.remove(live, 1) end
  table.insert(placed.live, { event = event, began = self.scene.seconds })
end

--- Tells a board's components of its event, and the window's of every event.
---@param stages luamino.Stage[]
---@param event luamino.SceneEvent
function components.event(stages, event)
  for _, stage in ipairs(stages) do
    local lists = event.player and { stage.placed[stage.whole and 1 or event.player] }
    for _, list in ipairs(lists or stage.placed) do
      for _, placed in ipairs(list.active) do
        tell(placed, event)
      end
    end
  end
end

---@param stages luamino.Stage[]
function components.update(stages)
  for s = 1, #stages do
    local lists = stages[s].placed
    for number = 1, #lists do
      local active = lists[number].active
      for i = 1, #active do
        local self = active[i].self
        if self.update then self:update() end
      end
    end
  end
end

--- Notes what a component depends on, and gives the revision of its group.
---@param placed luamino.Placed
---@return integer
local function revise(placed, ...)
  local seen, count, layout = placed.seen, select("#", ...), placed.self.scene.revision
  local is_same = count == seen.n and layout == placed.layout
  for i = 1, is_same and count or 0 do
    if not rawequal(seen[i], (select(i, ...))) then is_same = false end
  end
  if not is_same then
    placed.seen, placed.layout, placed.revision = table.pack(...), layout, placed.revision + 1
  end
  return placed.revision
end

---@param canvas luamino.CanvasList
---@param self luamino.ComponentCopy
---@param ... any for an effect, its event and its age
local function draw_one(canvas, self, ...)
  self:draw(canvas, ...)
end

---@param placed luamino.Placed
---@param canvas luamino.CanvasList
local function draw_effects(placed, canvas)
  local self, live = placed.self, placed.live
  local now = self.scene.seconds
  while live[1] and now - live[1].began >= self.seconds do
    table.remove(live, 1)
  end
  for _, effect in ipairs(live) do
    self.scene:animate()
    if canvas.count > CROWDED then return end
    enclose(canvas, draw_one, self, effect.event, (now - effect.began) / self.seconds)
  end
end

---@param active luamino.Placed[]
---@param canvas luamino.CanvasList
local function draw_list(active, canvas)
  for i = 1, #active do
    local placed = active[i]
    local self = placed.self
    if self.on then
      if placed.live[1] then draw_effects(placed, canvas) end
    elseif self.draw and not self.hidden then
      if self.depends then
        canvas:group(placed.group, revise(placed, self:depends()), draw_one, self)
      else
        enclose(canvas, draw_one, self)
      end
    end
  end
end

--- Moves, turns and scales what follows as a board's pose says, about the middle of its well.
---@param board luamino.SceneBoard
---@param canvas luamino.CanvasList
local function take_pose(board, canvas)
  local pose, well = board.pose, board.anchors.well or board.box
  if pose.angle == 0 and pose.scale == 1 then return canvas:move(pose.x, pose.y) end
  local x, y = well.x + well.w / 2, well.y + well.h / 2
  canvas:move(x + pose.x, y + pose.y)
  canvas:rotate(pose.angle)
  canvas:scale(pose.scale)
  canvas:move(-x, -y)
end

---@param stages luamino.Stage[]
---@param scene luamino.Scene
---@param canvas luamino.CanvasList
function components.draw(stages, scene, canvas)
  for _, stage in ipairs(stages) do
    for number, list in ipairs(stage.placed) do
      local board = scene.boards[number]
      local pose = board.pose
      if
        stage.whole
        or not list.active[1]
        or pose.x == 0 and pose.y == 0 and pose.angle == 0 and pose.scale == 1
      then
        draw_list(list.active, canvas)
      else
        canvas:push()
        take_pose(board, canvas)
        draw_list(list.active, canvas)
        canvas:pop()
      end
    end
  end
end

--- The stages with only one component in them, which is to be drawn afresh.
---@param stages luamino.Stage[]
---@param name string
---@return luamino.Stage[]
function components.only(stages, name)
  local alone = {}
  for index, stage in ipairs(stages) do
    alone[index] = { whole = stage.whole, placed = {} }
    for number, list in ipairs(stage.placed) do
      local active = {}
      for _, placed in ipairs(list.active) do
        if placed.self.name == name then
          active[1], placed.layout = placed, nil
        end
      end
      alone[index].placed[number] = { active = active }
    end
  end
  return alone
end

return components
