--- Makes a mode of a campaign's stage, and gives a won stage its stars. They are saved as any other
--- progress is, under a name that no script can declare.
local Location = require("engine.util.location")
local core = require("luamino.core")
local defaults = require("engine.load.defaults")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local stage = {}

--- The figures that every game has, and whether less of each is better.
-- stylua: ignore
local COUNTERS = {
  time = true, pieces = true, presses = true,
  score = false, lines = false, level = false, attack = false,
}

--- How the host is to name a definition. One that is shipped goes by its id, as in any other game.
---@param loader luamino.Loader
---@param reference luamino.Reference|false|nil
---@return string?
local function pinned(loader, reference)
  local script = reference and loader:find(reference)
  return script and (script:match("^luamino/[^/]*/([^/]*)%.lua$") or ("@" .. script)) or nil
end

--- The figures that a mode shows during play or in its results, by name.
---@param settings table
---@return table<string, table|boolean>
local function own_figures(settings)
  local figures = schema.join(settings.results or {})
  for name, field in pairs(settings.fields or {}) do
    figures[name] = type(field) == "table" and field.value and field or figures[name] or field
  end
  return figures
end

---@param written table
---@param settings table
---@return luamino.StarMarks?
local function star_marks(written, settings)
  local figure, marks = next(written.stars or {})
  if not (figure and marks) then return nil end
  local place, fields = written.place:at("stars"):at(figure), own_figures(settings)
  local field = fields[figure] and fields[figure].value and fields[figure] or nil
  if not field and COUNTERS[figure] == nil then
    local hint = spelling.hint(figure, schema.names(schema.join(COUNTERS, fields)))
    place:fail("expected a field, or one of %s%s", table.concat(schema.names(COUNTERS), ", "), hint)
  end
  local lowest = COUNTERS[figure]
  if field then lowest = field.lowest or false end
  if marks[1] ~= marks[2] and (marks[2] < marks[1]) ~= lowest then
    place:fail(
      "the third star is the harder, so its mark must be %s",
      lowest and "lower" or "higher"
    )
  end
  return {
    figure = figure,
    title = field and (field.title or figure),
    lowest = lowest,
    marks = marks,
  }
end

---@param loader luamino.Loader
---@param campaign luamino.Loaded
---@param written table one of its stages
---@return luamino.Loaded
local function define(loader, campaign, written)
  local parent = written.extends and loader:resolve(written.extends)
  local settings = schema.merge(parent and parent.settings, written.settings)
  local key, opponent = "stars:" .. written.id, written.opponent
  settings.progress = schema.merge(settings.progress, defaults.settings.progress)
  settings.progress[key] = 0
  ---@type luamino.StageInfo
  local info = {
    campaign = campaign.place.script,
    id = written.id,
    key = key,
    title = written.title or written.id,
    text = written.text or written.description,
    chapter = written.chapter,
    stars = star_marks(written, settings),
    after = written.after,
    needs_stars = written.needs_stars,
    solution = written.solution,
    opponent = opponent and {
      name = opponent.name or nil,
      bot = pinned(loader, opponent.bot),
      speed = opponent.speed or nil,
      mode = pinned(loader, opponent.mode),
      match = pinned(loader, opponent.match) or "versus",
      rounds = opponent.rounds or 1,
    },
  }
  ---@type luamino.Loaded
  local mode = {
    kind = "mode",
    id = campaign.id .. "#" .. written.id,
    name = campaign.name .. "#" .. written.id,
    place = written.place,
    about = { title = info.title, translations = written.translations },
    own = written.settings,
    settings = settings,
    parent = parent,
    stage = info,
  }
  loader.loaded[written] = mode
  return mode
end

--- The mode that a setup's `stage` stands for.
---@param loader luamino.Loader
---@param setup luamino.Setup
---@return luamino.Loaded
function stage.mode(loader, setup)
  require("engine.load.kinds.campaign").only = setup.stage
  local campaign, ids = loader:get("campaign", setup.mode), {}
  for number, written in ipairs(campaign.settings.stages) do
    if written.id == setup.stage then return define(loader, campaign, written) end
    ids[number] = written.id
  end
  local id = tostring(setup.stage)
  return Location.root():fail("this campaign has no stage '%s'%s", id, spelling.hint(id, ids))
end

--- All the stages of a campaign.
---@param loader luamino.Loader
---@param campaign luamino.Loaded
---@return luamino.StageInfo[]
function stage.list(loader, campaign)
  local list = {}
  for number, written in ipairs(campaign.settings.stages) do
    list[number] = define(loader, campaign, written).stage
  end
  return list
end

---@param game luamino.Game
---@param name string
---@param ticks integer
---@return number
local function figure_of(game, name, ticks)
  local run = game.internal
  local field = own_figures(run.merged)[name]
  if not (field and field.value) then
    return name == "time" and ticks / core.FRAME / run.settings.timing.rate or game[name]
  end
  local value = field.value(game)
  if type(value) == "number" then return value end
  return run.mode.place:at("stars"):fail("the field `%s` must be a number to give stars", name)
end

--- Gives a stage that has been won its stars.
---@param game luamino.Game
---@param ticks integer how long it took
function stage.award(game, ticks)
  local run, stars = game.internal, 3
  local info = run.mode.stage --[[@as luamino.StageInfo]]
  local wanted = info.stars
  if wanted then
    local figure = figure_of(game, wanted.figure, ticks)
    for _, mark in ipairs(wanted.marks) do
      local is_met = wanted.lowest and figure <= mark or not wanted.lowest and figure >= mark
      if not is_met then stars = stars - 1 end
    end
  end
  run.stars = stars
  game.progress[info.key] = math.max(stars, game.progress[info.key] or 0)
end

return stage
