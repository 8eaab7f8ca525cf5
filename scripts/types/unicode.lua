---@meta luamino.unicode
--- Text in any script. Host state only. Bytes that are not UTF-8 are returned as they are.

---@class luamino.unicode
---@field compose fun(text: string): string with accents joined to their letters (the form NFC)
---@field fold fun(text: string): string composed, and the same whatever its letter case
---@field lower fun(text: string): string
---@field upper fun(text: string): string
---@field graphemes fun(text: string): string[] what a reader takes for single characters, such as a letter with its accents
---@field category fun(codepoint: integer): string its general category, such as "Lu"
---@field width fun(codepoint: integer): integer its columns in a terminal: 0, 1 or 2, or -1 if it is not printable
---@field from_utf16 fun(bytes: string): string? converts bytes that start with a byte-order mark; nil if they are not valid
local unicode = {}
return unicode
