--- Checks a script's shader. Nothing can stop one that is running, so its work for each pixel must
--- be known beforehand. The rules state runs this to report errors early, and so does the host.
local glsl = {}

local MAX_BYTES, MAX_STEPS, MAX_NESTING, MAX_ROUNDS = 16 * 1024, 20000, 64, 256

---@class luamino.CheckedShader
---@field code string to compile, with the same lines as the source
---@field steps integer about how many words and signs are run for one pixel
---@field uniforms table<string, integer> how many numbers each has
---@field is_opaque boolean whether `paint` returns a vec3
---@field uses_time boolean

local SIZES = { float = 1, vec2 = 2, vec3 = 3, vec4 = 4 }
local ENDLESS = "the only loop allowed is as in `for (int i = 0; i < 8; i++) {`"
local REFUSED = {
  ["while"] = ENDLESS,
  ["do"] = ENDLESS,
  ["#"] = "it may have no # directives; use const",
  ["\\"] = "it may have no backslash",
  ["["] = "it may have no arrays, and no [ ]",
  struct = "it may have no structs",
  layout = "it may have no layout",
  main = "write `vec3 paint(vec2 at)` in place of main",
}

---@param text string
---@return string
local function line_ends(text)
  return (text:gsub("[^\n]+", ""))
end

--- Leaves the lines as they are numbered.
---@param source string
---@return string
local function without_comments(source)
  local parts, at = {}, 1
  while true do
    local start, _, kind = source:find("/([/*])", at)
    parts[#parts + 1] = source:sub(at, (start or 0) - 1)
    if not start then return table.concat(parts) end
    local last = select(2, source:find(kind == "/" and "\n" or "*/", start + 2, true)) or #source
    parts[#parts + 1], at = " " .. line_ends(source:sub(start, last)), last + 1
  end
end

---@class luamino.GlslScan
---@field code string
---@field at integer where the next token is looked for
---@field parts string[] the code to compile, up to `copied`
---@field copied integer
---@field constants table<string, integer> the `const int`s that are plain numbers
---@field costs table<string, integer> the steps of each function
---@field blocks integer[] how many times each open block runs
---@field shader luamino.CheckedShader

---@param scan luamino.GlslScan
---@param problem string
---@return any nothing it never returns
local function refuse(scan, problem)
  error({ problem, #line_ends(scan.code:sub(1, scan.at - 1)) + 1 })
end

local LOOP = "^%s*%(%s*int%s+([%a_][%w_]*)%s*=%s*(%-?[%w_]+)%s*;%s*%1%s*<(=?)%s*(%-?[%w_]+)%s*;"

--- Rewrites a loop to count with a variable of ours, so that nothing in its body can prolong it.
---@param scan luamino.GlslScan after "for"
---@return integer rounds
local function read_loop(scan)
  local _, last, name, from, or_equal, to = scan.code:find(LOOP, scan.at)
  if not last then refuse(scan, ENDLESS) end
  local _, brace, step = scan.code:find("^([%w_%s+]*)%)%s*{", last + 1)
  step = (step or ""):gsub("%s+", "")
  from = scan.constants[from] or from:find("^%-?%d%d?%d?%d?$") and tonumber(from)
  to = scan.constants[to] or to:find("^%-?%d%d?%d?%d?$") and tonumber(to)
  if not (brace and from and to and (step == name .. "++" or step == "++" .. name)) then
    return refuse(scan, ENDLESS)
  end
  to = to + #or_equal
  if to - from > MAX_ROUNDS then
    refuse(scan, ("a loop runs at most %d times"):format(MAX_ROUNDS))
  end
  local counter = "luamino_" .. #scan.parts
  local header = (" (int @ = %d; @ < %d; @++) { int %s = @;")
    :format(from, to, name)
    :gsub("@", counter)
  table.insert(scan.parts, scan.code:sub(scan.copied + 1, scan.at - 1))
  table.insert(scan.parts, header .. line_ends(scan.code:sub(scan.at, brace)))
  scan.copied, scan.at = brace, brace + 1
  return math.max(1, to - from)
end

--- Notes a uniform, a constant or a function that starts with `word`, outside any function.
---@param scan luamino.GlslScan
---@param word string
---@return string? function_name
local function read_declaration(scan, word)
  local code, at = scan.code, scan.at
  if word == "uniform" then
    local kind, names = code:match("^%s+(%w+)%s+([%w_,%s]+);", at)
    if not SIZES[kind] then refuse(scan, "a uniform is a float, a vec2, a vec3 or a vec4") end
    for name in names:gmatch("[%w_]+") do
      scan.shader.uniforms[name] = SIZES[kind]
    end
  elseif word == "const" then
    local name, value = code:match("^%s+int%s+([%w_]+)%s*=%s*(%-?%d%d?%d?%d?)%s*;", at)
    if name then
      scan.constants[name] = tonumber(value) --[[@as integer]]
    end
  elseif word:find("^[%a_]") then
    local name, ending = code:match("^%s+([%a_][%w_]*)%s*%b()%s*(.?)", at)
    if name and ending ~= "{" then refuse(scan, "write each function before it is first used") end
    if name == "paint" then scan.shader.is_opaque = word == "vec3" end
    return name
  end
end

--- Counts the steps of each function, as if all its calls and loops were written out.
---@param scan luamino.GlslScan
local function read_all(scan)
  local blocks, current, steps, outside, parentheses = scan.blocks, nil, 0, 0, 0
  while true do
    local _, last, token = scan.code:find("^%s*([%a_][%w_]*)", scan.at)
    if not last then
      _, last, token = scan.code:find("(%S)", scan.at)
    end
    if not last then break end
    scan.at = last + 1
    if REFUSED[token] then refuse(scan, REFUSED[token]) end
    if token:find("^luamino_") then refuse(scan, "names that start with luamino_ are taken") end
    if token:find("^[^!-~]") then refuse(scan, "outside comments it may have only ASCII") end
    if token == "time" then scan.shader.uses_time = true end
    local times = blocks[#blocks] or 1
    if current then
      steps = steps + times * (1 + (scan.costs[token] or 0))
    else
      outside = outside + 1 + (scan.costs[token] or 0)
      current = read_declaration(scan, token)
    end
    if token == "for" then
      table.insert(blocks, math.min(times * read_loop(scan), MAX_STEPS))
    elseif token == "{" then
      table.insert(blocks, times)
    elseif token == "}" then
      table.remove(blocks)
      if current and #blocks == 0 then
        scan.costs[current], current, steps = math.max(scan.costs[current] or 0, steps), nil, 0
      end
    elseif token == "(" or token == ")" then
      parentheses = parentheses + (token == "(" and 1 or -1)
    end
    if #blocks + parentheses > MAX_NESTING then refuse(scan, "it is nested too deeply") end
    if steps + outside > MAX_STEPS then
      refuse(scan, ("it takes over %d steps for a pixel; use fewer loops"):format(MAX_STEPS))
    end
  end
  if current or #blocks > 0 then refuse(scan, "a { is not closed") end
  if not scan.costs.paint then refuse(scan, "it needs a function `vec3 paint(vec2 at)`") end
  scan.shader.steps = scan.costs.paint + outside
end

---@param source string
---@return luamino.CheckedShader?
---@return string? problem
---@return integer line of the problem, from 1
function glsl.check(source)
  if #source > MAX_BYTES then return nil, ("it is over %d bytes"):format(MAX_BYTES), 0 end
  local code = without_comments((source:gsub("\r\n?", "\n")))
  local shader = { uniforms = {}, is_opaque = false, uses_time = false }
  local scan = { code = code, at = 1, parts = {}, copied = 0, shader = shader }
  scan.constants, scan.costs, scan.blocks = {}, {}, {}
  local ok, refusal = pcall(read_all, scan)
  if not ok and type(refusal) ~= "table" then error(refusal, 0) end
  if type(refusal) == "table" and not ok then return nil, refusal[1], refusal[2] end
  shader.code = table.concat(scan.parts) .. code:sub(scan.copied + 1)
  return shader, nil, 0
end

return glsl
