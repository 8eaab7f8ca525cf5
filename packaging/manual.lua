--- Installs the manual page and the completions for shells, written from the commands' own
--- descriptions.
local arguments = require("cli.flags.arguments")
local files = require("luamino.files")
local choose_module = require("cli.flags.choose_module")
local modules = require("host.base.modules")
local system = require("luamino.system")

---@type table<string, luamino.Command>
local commands = {}
local names = modules("cli.commands")
for _, name in ipairs(names) do
  commands[name] = choose_module("cli.commands", name, "command")
end

--- The flags whose values are ids, and the kind of each.
local KINDS = { with = "modifier" }
for kind in ("pieces rotation randomizer scoring match bot"):gmatch("%a+") do
  KINDS[kind] = kind
end

--- A shell pipeline that prints the ids of a kind, mods' included.
---@param kind string
---@return string
local function ids(kind)
  return ("luamino list 2>/dev/null | awk '$1 == \"%s\" { print $2 }'"):format(kind)
end

--- A shell pipeline that prints what a command's first operand may be, besides a file.
---@param command luamino.Command
---@return string?
local function first_operands(command)
  if command.choices then return "printf '%s\\n' " .. table.concat(command.choices, " ") end
  return command.usage:find("^%[?MODE") and ids("mode") or nil
end

local lines = {}

---@param format string
local function say(format, ...)
  lines[#lines + 1] = format:format(...) .. "\n"
end

---@type table<string, fun()>
local writers = {}

---@param text string
---@return string
local function roff(text)
  return (text:gsub("\\", "\\e"):gsub("%-", "\\-"):gsub("^[.']", "\\&%0"))
end

function writers.man()
  say('.TH LUAMINO 1 "" "Luamino %s"', system.version)
  say(".SH NAME\nluamino \\- play falling-block games, and make your own")
  say(".SH SYNOPSIS\n.B luamino\n[COMMAND] [ARGUMENT...]")
  say(".SH DESCRIPTION\nWith no command, opens the menu.")
  say("Wherever an id is taken, so is the path of a script, a folder or a zip file.\n.SH COMMANDS")
  for _, name in ipairs(names) do
    local command = commands[name]
    say(".SS luamino %s %s\n%s", name, roff(command.usage), roff(arguments.describe(command)))
    for _, flag in ipairs(command.flags or {}) do
      say(
        ".TP\n\\fB%s\\fR %s\n%s",
        roff("--" .. flag.name),
        roff(flag.value or ""),
        roff(flag.help)
      )
    end
  end
  say(".SH EXIT STATUS\n0 for success, 1 for a failed check or a faulty script,")
  say("2 for a wrong call or file.")
  say(".SH FILES\nSettings are in $XDG_CONFIG_HOME/luamino;")
  say("records, replays and mods in $XDG_DATA_HOME/luamino.")
  say(
    "LUAMINO_HOME names one folder for them all.\n.SH SEE ALSO\nThe manual, in share/doc/luamino."
  )
end

--- Writes the cases of a `case` on "position,command,previous word,word".
---@param first_at integer the position of a command's first operand
---@param run_form string the action that offers what a pipeline prints
---@param list_form string the action that offers a list of words
local function say_cases(first_at, run_form, list_form)
  for _, name in ipairs(names) do
    local flags = { "--help" }
    for _, flag in ipairs(commands[name].flags or {}) do
      local kind = KINDS[flag.name]
      flags[#flags + 1] = "--" .. flag.name
      if kind then say("    *,%s,--%s,*) %s ;;", name, flag.name, run_form:format(ids(kind))) end
    end
    say("    *,%s,*,-*) %s ;;", name, list_form:format(table.concat(flags, " ")))
    local first = first_operands(commands[name])
    if first then say("    %d,%s,*) %s ;;", first_at, name, run_form:format(first)) end
  end
end

function writers.bash()
  say("_luamino() {")
  say("  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words= each -")
  say("  case $COMP_CWORD,${COMP_WORDS[1]},$before,$word in")
  say('    1,*) words="%s" ;;', table.concat(names, " "))
  say_cases(2, "words=$(%s)", 'words="%s"')
  -- compgen would expand a mod's id as shell text, so the words are matched here.
  say("  esac\n  set -f\n  COMPREPLY=()\n  for each in $words; do")
  say('    [[ $each == "$word"* ]] && COMPREPLY+=("$(printf %%q "$each")")\n  done\n}')
  say("complete -o default -F _luamino luamino")
end

function writers.zsh()
  say("#compdef luamino\ncase $CURRENT,$words[2],$words[CURRENT-1],$words[CURRENT] in")
  say("    2,*) compadd %s ;;", table.concat(names, " "))
  say_cases(3, "compadd -- $(%s); _files", "compadd -- %s")
  say("    *) _files ;;\nesac")
end

---@param text string
---@return string
local function fish_quote(text)
  return "'" .. text:gsub("[\\']", "\\%0") .. "'"
end

function writers.fish()
  for _, name in ipairs(names) do
    local command, within =
      commands[name], ("complete -c luamino -n '__fish_seen_subcommand_from %s'"):format(name)
    say(
      "complete -c luamino -f -n __fish_use_subcommand -a %s -d %s",
      name,
      fish_quote(command.summary)
    )
    local first = first_operands(command)
    if first then say("%s -a %s", within, fish_quote("(" .. first .. ")")) end
    for _, flag in ipairs(command.flags or {}) do
      local values = KINDS[flag.name] and " -a " .. fish_quote("(" .. ids(KINDS[flag.name]) .. ")")
        or ""
      say(
        "%s -l %s%s%s -d %s",
        within,
        flag.name,
        flag.value and " -r" or "",
        values,
        fish_quote(flag.help)
      )
    end
  end
end

--- Meson runs this as it installs.
---@param folders [string, string] those for manuals and for data, within the prefix
return function(folders)
  for format, path in pairs({
    man = folders[1] .. "/man1/luamino.1",
    bash = folders[2] .. "/bash-completion/completions/luamino",
    zsh = folders[2] .. "/zsh/vendor-completions/_luamino",
    fish = folders[2] .. "/fish/vendor_completions.d/luamino.fish",
  }) do
    local whole = assert(os.getenv("MESON_INSTALL_DESTDIR_PREFIX")) .. "/" .. path
    lines = {}
    writers[format]()
    assert(files.make_folder(whole:match("(.*)/"), true))
    assert(files.replace(whole, table.concat(lines)))
  end
end
