--- What modes with numbered stages share: choosing one, saving which are solved, and telling the
--- interface of them all. Progress is a character for each: "x" once it is solved, or else ".".

---@class luamino.Pack
---@field option string the option that picks a stage; 0 picks the first that is not solved
---@field number integer the stage in play
---@field stages luamino.PackStage[]
local Pack = {}
Pack.__index = Pack

--- How a stage is shown in the browser.
---@class luamino.PackStage
---@field title string?
---@field task string?
---@field board string rows from the top, with "/" between them
---@field queue string?

--- A mark for each has to fit in one saved text.
local MAX_STAGES = 1000

---@param option string
---@return luamino.Pack
function Pack.new(option)
  return setmetatable({ option = option, number = 0, stages = {} }, Pack)
end

---@param game luamino.Game
---@param number integer
---@return boolean
local function is_solved(game, number)
  return game.progress.solved:sub(number, number) == "x"
end

---@private
---@param game luamino.Game
function Pack:announce(game)
  local list, colors = {}, {}
  for i, stage in ipairs(table.move(self.stages, 1, MAX_STAGES, 1, {})) do
    list[i] = { title = stage.title, task = stage.task, board = stage.board, queue = stage.queue }
    list[i].solved = is_solved(game, i)
  end
  for _, type in ipairs(game.types) do
    colors[type.name] = (luamino.style(type.values[1]) or {}).color
  end
  game:emit("stages", { option = self.option, current = self.number, list = list, colors = colors })
end

--- Picks the stage to play, and returns its number.
---@param game luamino.Game
---@param stages luamino.PackStage[]
---@return integer
function Pack:start(game, stages)
  local count, chosen = #stages, game.options[self.option]
  local first = (game.progress.solved .. "."):find("%.") --[[@as integer]]
  self.stages = stages
  self.number = chosen > 0 and math.min(chosen, count)
    or first <= count and first
    or game:random("puzzle"):integer(1, math.max(count, 1))
  self:announce(game)
  return self.number
end

---@param game luamino.Game
function Pack:mark_solved(game)
  local marks, number = game.progress.solved, self.number
  marks = marks .. ("."):rep(number - #marks)
  game.progress.solved = marks:sub(1, number - 1) .. "x" .. marks:sub(number + 1)
end

--- The next stage that is not solved, or once all are, simply the next.
---@private
---@param game luamino.Game
---@return integer
function Pack:following(game)
  local count = #self.stages
  for step = 1, count - 1 do
    local other = (self.number + step - 1) % count + 1
    if not is_solved(game, other) then return other end
  end
  return self.number % count + 1
end

---@param game luamino.Game
---@param status string
function Pack:finish(game, status)
  local onward = status == "won" and { [self.option] = self:following(game) } or nil
  self:announce(game)
  game:emit("sequel", { again = { [self.option] = self.number }, next = onward })
end

--- The field that counts the solved stages.
---@param list string the name under `vars` of the list of stages
---@return luamino.Field
function Pack.solved_field(list)
  return {
    title = "Solved",
    order = 2,
    value = function(game)
      return select(2, game.progress.solved:gsub("x", ""))
    end,
    max = function(game)
      return #game.vars[list]
    end,
  }
end

--- Writes the title and the task of the stage in play above the stack.
---@param game luamino.Game
---@param canvas luamino.Canvas
---@param task string? in place of the stage's own
function Pack:draw(game, canvas, task)
  local stage = self.stages[self.number] or {}
  local middle, top = game.settings.board.width / 2, game.settings.board.height
  canvas:text(stage.title or "", middle, top - 4, 0.9, "white", "center")
  canvas:text(task or stage.task or "", middle, top - 5, 0.6, "white", "center")
end

--- The name that the set in play has for a piece, if it has that piece.
---@param game luamino.Game
---@param name string? a name, or the letter of a standard shape
---@return string?
function Pack.piece_name(game, name)
  for _, type in ipairs(name and game.types or {}) do
    if type.name == name or type.standard == name then return type.name end
  end
end

--- Many entries may be pages of one fumen.
---@type table<any, luamino.FumenPageView[]>
local decoded = {}

--- The pages of an entry that is a fumen, or has one under `fumen`, from its `page` on.
---@param entry any
---@param name string how errors name it
---@return luamino.FumenPageView[]? pages nil if it is no fumen
function Pack.pages(entry, name)
  if type(entry) == "string" then entry = { fumen = entry } end
  if type(entry) ~= "table" or not entry.fumen then return nil end
  if not decoded[entry.fumen] then
    local ok, result = pcall(luamino.fumen, entry.fumen)
    if not ok then error(("%s: %s"):format(name, result), 0) end
    decoded[entry.fumen] = result
  end
  local pages, first = decoded[entry.fumen], entry.page or 1
  if not pages[first] then error(("%s: the fumen has no page %s"):format(name, first), 0) end
  return table.move(pages, first, #pages, 1, {})
end

--- A page's comment, without any quiz.
---@param page luamino.FumenPageView
---@return string?
function Pack.caption(page)
  return page.comment:gsub("^#Q=[^;]*;?", ""):match("%S.*")
end

return Pack
