--- The flags that `play` and `sim` share, and the game that they describe.
local ModIndex = require("host.mods.index")
local Session = require("host.game.session")
local arguments = require("cli.flags.arguments")
local board_file = require("host.game.board_file")
local bots = require("cli.flags.bots")
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local field_file = require("host.search.field_file")
local fumen = require("host.fumen")
local ids = require("host.sandbox.ids")
local piece_names = require("cli.flags.piece_names")
local reserved_ids = require("host.mods.reserved_ids")
local resolve = require("host.mods.resolve")
local text = require("host.base.text")

local setup = {}

--- What the boards of a match play, unless a mode is named.
local MATCH_MODE = "zen"

---@param word string
---@return string[]?, string?
function setup.assignment(word)
  if word:find("^[^=]+=") then return { word } end
  return nil, "NAME=VALUE"
end

--- The shared flags, followed by a command's own.
---@param own luamino.Flag[]
---@return luamino.Flag[]
function setup.flags(own)
  local seed = arguments.integer(math.mininteger, math.maxinteger)
  ---@type luamino.Flag[]
  local flags = {
    { name = "seed", value = "N", parse = seed, help = "decides the pieces and all other chance" },
    { name = "stage", value = "ID", help = "a campaign's stage, by id or number, even if locked" },
    { name = "pieces", value = "ID", help = "a piece set in place of the mode's" },
    { name = "rotation", value = "ID", help = "a rotation system in place of the mode's" },
    { name = "randomizer", value = "ID", help = "a randomizer in place of the mode's" },
    { name = "scoring", value = "ID", help = "a scoring system in place of the mode's" },
    { name = "with", value = "ID,...", parse = arguments.list, repeats = true, help = "modifiers" },
    {
      name = "option",
      value = "NAME=VALUE",
      parse = setup.assignment,
      repeats = true,
      help = "sets an option of the mode",
    },
    {
      name = "board",
      value = "FILE",
      help = "the first stack: rows with '.' for empty, a field file or a fumen",
    },
    { name = "fumen", value = "STRING", help = "the first stack and pieces, from a fumen" },
    { name = "queue", value = "T,I,O", parse = arguments.list, help = "pieces to deal first" },
    { name = "record", value = "FILE", help = "writes a replay" },
    { name = "match", value = "ID", help = "plays the mode on several boards, against each other" },
    { name = "alone", help = "plays on one board a mode that names a match of its own" },
    {
      name = "against",
      value = "MODE,...",
      parse = arguments.list,
      repeats = true,
      help = "the modes that the other boards of a match play",
    },
    {
      name = "rounds",
      value = "N",
      parse = arguments.integer(1, 99),
      help = "the wins that take a match",
    },
  }
  return arguments.join(flags, bots.flags, own)
end

--- A shipped id that is not reserved does not hide a mod's folder in the working directory.
---@param word string
---@return string
local function id_or_folder(word)
  local folder = not reserved_ids.has("", word) and resolve.as_folder(word)
  return folder and not ids.is_taken(ModIndex.new(), "", word, "") and folder or word
end

--- The pinned id of the campaign that a command's operand means, unless it means something else.
---@param id string?
---@return string?
function setup.campaign_of(id)
  local ok, pinned = fault.catch(resolve.pin, id and id_or_folder(id) or "")
  if not (id and ok) or fault.catch(catalog.load, "mode", pinned) then return nil end
  local found, definition = fault.catch(catalog.load, nil, pinned)
  return found and definition.kind == "campaign" and pinned or nil
end

--- Puts a definition into a setup: a mode as the mode, and any other kind into the default mode.
---@param chosen table
---@param id string
---@param sources? luamino.Sources
---@return string? match the one that the mode is meant for
local function choose(chosen, id, sources)
  local pinned = resolve.pin(id_or_folder(id))
  if not pinned:find("^@") and resolve.as_folder(id) then
    text.warn(("luamino: '%s' is taken as an id; for the folder, write ./%s"):format(id, id))
  end
  local is_mode, loaded = fault.catch(catalog.load, "mode", pinned, sources)
  -- A shipped mode does not take an id from an installed definition of another kind.
  local is_shipped = is_mode and loaded.script:find("^luamino/") and not pinned:find("[@/]")
  if is_mode and not (is_shipped and ids.is_taken(ModIndex.new(), "", pinned, "")) then
    chosen.mode = pinned
    return catalog.match_of(loaded)
  end
  local found, other = fault.catch(catalog.load, nil, pinned, sources)
  -- A theme may have the id of a scene, as the default one has.
  if not found or other.kind == "scene" then
    local is_theme, theme = fault.catch(catalog.load, "theme", pinned, sources)
    if is_theme then
      found, other = true, theme
    end
  end
  if not found or other.kind == "mode" then error(loaded) end
  if other.kind == "modifier" then
    chosen.with = { pinned, table.unpack(chosen.with or {}) }
  elseif other.kind == "campaign" then
    chosen.campaign = pinned
  elseif other.kind == "screen" then
    text.warn("luamino: a screen is no part of a game; switch it on in the settings to see it")
  else
    if chosen[other.kind] then fault.usage("give '%s' or --%s, not both", id, other.kind) end
    chosen[other.kind] = pinned
    if other.kind == "match" then chosen.mode = MATCH_MODE end
  end
end

--- Moves a bot that was named as the thing to play among the others, and gives each a board.
---@param chosen table
---@param flags table<string, any>
local function seat_bots(chosen, flags)
  chosen.bot, flags.bots = nil, bots.specs(flags, chosen.bot)
  local count = #(flags.bots or {})
  if chosen.match or count <= 1 and not flags.rounds then return end
  fault.usage("%s needs a match, as in --match versus", count > 1 and "a second bot" or "--rounds")
end

--- Gives the boards after the first their own modes. The last also goes to any that are left.
---@param chosen table
---@param modes string[]
---@param sources? luamino.Sources
local function choose_opponents(chosen, modes, sources)
  if not chosen.match then fault.usage("--against needs a match, as in --match versus") end
  local boards = catalog.load("match", resolve.pin(chosen.match), sources).players or 2
  chosen.players = { {} }
  for number = 2, math.max(boards, #modes + 1) do
    chosen.players[number] = { mode = modes[number - 1] or modes[#modes] }
  end
end

--- Loads the game that a command's words describe. It is yet to be started, with `restart`.
--- The bots that they ask for are left in `flags.bots`, a theme in `flags.theme`, a scene in
--- `flags.scene`, and a piece
--- of music in `flags.music`.
---@param operands string[]
---@param flags table<string, any>
---@param seed integer unless the flags give one
---@param options? luamino.SessionOptions
---@return luamino.Session
function setup.load(operands, flags, seed, options)
  local chosen = { mode = catalog.DEFAULT_MODE, seed = flags.seed or seed, rounds = flags.rounds }
  for _, key in ipairs(Session.PARTS) do
    chosen[key] = flags[key] and id_or_folder(flags[key])
  end
  for i, id in ipairs(flags.with or {}) do
    chosen.with = chosen.with or {}
    chosen.with[i] = id_or_folder(id)
  end
  for _, word in ipairs(flags.option or {}) do
    local name, value = word:match("^(.-)=(.*)$")
    chosen.options = chosen.options or {}
    chosen.options[name] = value
  end
  options = options or {}
  if flags.alone and flags.match then fault.usage("give --alone or --match, not both") end
  local usual_match = operands[1] and choose(chosen, operands[1], options.sources)
  if not (flags.alone or flags.ghost) then chosen.match = chosen.match or usual_match end
  if chosen.campaign or flags.stage then
    require("cli.flags.progress").choose_stage(chosen, flags, options.sources)
  end
  seat_bots(chosen, flags)
  if flags.against then choose_opponents(chosen, flags.against, options.sources) end
  chosen.theme, flags.theme = nil, chosen.theme
  chosen.scene, flags.scene = nil, chosen.scene
  chosen.music, flags.music = nil, chosen.music
  options.start = false
  local session = Session.new(chosen, options)
  local info, made = session.info, session.setup
  if flags.progress then require("cli.flags.progress").apply(session, flags.progress) end
  local given = flags.board and field_file.read(flags.board, info.width, info.rows) or {}
  local pages = flags.fumen and fumen.decode(flags.fumen) or given.pages
  local position = pages and fumen.position(pages, 1) or {}
  if given.pages then position.board = given.pages[1].board end
  if position.board then
    made.board =
      board_file.parse(table.concat(position.board, "\n"), "the fumen", info.width, info.rows)
  end
  made.board = given.board or made.board
  local queue = flags.queue or position.queue
  made.queue = queue and piece_names(queue, info.pieces, info.colors)
  made.hold = position.hold and piece_names({ position.hold }, info.pieces)[1]
  return session
end

return setup
