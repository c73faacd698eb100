// What the page asks of the engine, and what it gets back. Only types: `src/serve/` is the other end.
//
// The engine keeps nothing between calls that the page could lose. Bytes are base64. A key marked `?` may be left out or
// null. Words for people (labels, titles, help) come from the engine, ready to show, and name no flag.

/**
 * What `connect({onProgress})` in `engine/connect.js` gives. It takes its token from the query, and leaves the fragment alone.
 * `call` rejects with an `EngineError` from `engine/errors.js`. An abort lets short work finish, and kills long work.
 * @typedef {object} Engine
 * @property {<Op extends keyof Calls>(request: {op: Op} & Context & Calls[Op][0], options?: CallOptions) => Promise<Calls[Op][1] & Told>} call
 *
 * @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} CallOptions
 * @typedef {{label: string, done?: number, total?: number}} Progress
 * @typedef {'refused' | 'stopped' | 'crashed' | 'cancelled'} Failure `refused` is bad input, and has `problems`.
 * @typedef {Error & {kind: Failure, problems: Problem[]}} EngineError
 */

/**
 * Every call, as its request and its reply.
 * @typedef {object} Calls
 * @property {[{}, Catalogue]} describe What can be made, under these settings.
 * @property {[Make, Made]} make Rolls or changes a handout, and shows some of its pages.
 * @property {[Download, {file: NamedFile, advice: string[]}]} download Several files come as one zip.
 * @property {[{keys: string[]}, {pictures: Picture[]}]} pictures Small drawings, in the order of the keys.
 * @property {[Search, {entries: Entry[], total: number}]} search
 * @property {[EntryRequest, EntryForm]} entry Reads, tries, stores or removes one entry.
 * @property {[Open, Opened]} open Says what a file is, and takes it in.
 * @property {[Save, {file?: NamedFile, written?: string[]}]} save Makes a campaign that `philtre build` builds.
 * @property {[{revision: string}, {revision: string}]} watch Only with a folder. Answers once it differs, or in 20 s, and holds up no other call.
 */

/**
 * Part of every request. The transport sends on only those files that the engine lacks.
 * @typedef {object} Context
 * @property {Files} files All of the page's own files, laid over the served folder or over nothing. Any in `packs/` is read.
 * @property {Values} settings Values for the catalogue's `settings`, over those of `philtre.yaml`.
 *
 * Part of every reply.
 * @typedef {object} Told
 * @property {Problem[]} [notices]
 * @property {Files} [changed] Files that the page should now lay over its own, if it keeps the result.
 *
 * @typedef {Record<string, string | null>} Files Bytes by path. Null hides a file of the served folder.
 * @typedef {string | number | boolean | string[]} Value
 * @typedef {Record<string, Value>} Values By the keys of fields. One that is not set is left out.
 * @typedef {unknown} Roll Kept whole, and never looked into. From a link it may be anything.
 * @typedef {number[]} Address Indices from 0 into the tree of parts. `[]` is the handout itself.
 * @typedef {{type: string, data: string}} Picture A media type, and bytes.
 * @typedef {{name: string, type: string, data: string}} NamedFile
 * @typedef {{message: string, hint?: string, field?: string, file?: string, line?: number, column?: number}} Problem
 * @typedef {{value: string, label?: string, help?: string, picture?: string}} Choice `picture` is a key for `pictures`.
 */

/**
 * An option of a command, or a box in a form. Options that mean nothing on a page (output, format, paths) are left out.
 * @typedef {object} Field
 * @property {string} key
 * @property {string} [label] "Caches". Else it is made from the key.
 * @property {string} [help]
 * @property {'switch' | 'integer' | 'number' | 'text' | 'prose' | 'file' | 'picture' | 'choice'} kind `prose` has several lines. A `file` or `picture` is a path.
 * @property {Choice[]} [choices] For a `choice`, all that it takes, even if they come from the world, as biomes do. Else suggestions.
 * @property {string} [list] Suggestions come from `search` in this list: `things`, `ingredients` or `potions`.
 * @property {boolean} [many]
 * @property {[number, number]} [range]
 * @property {string} [unit] "gp".
 * @property {string} [default] What applies if it is not set, the campaign's settings included.
 * @property {string[]} [conflicts] Keys that the page clears when this one is set.
 * @property {string} [heading] The fold that it lies in.
 * @property {boolean} [hidden] It has no box, as only `open` sets it.
 * @property {boolean} [primary] It lies in view.
 * @property {boolean} [print] It changes only how a roll is printed, so the roll is kept.
 *
 * @typedef {object} Command
 * @property {string} name
 * @property {string} title Its tab: "Loot".
 * @property {string} [help]
 * @property {Field[]} fields Under the present system. One with the key `seed` is filled by the page at each fresh roll.
 * @property {Values} [start] Values to begin with, so that it opens on something.
 * @property {string} [markdown] The key of the field that takes Markdown files, if it has one.
 * @property {Choice[]} [snippets] Markdown that a button puts in, such as a block for a forage table.
 *
 * @typedef {object} Catalogue
 * @property {string} version
 * @property {{name: string, id: string, revision: string}} [folder] The served folder. `id` is the same at every start.
 * @property {Field[]} settings What all commands share: system, world, theme, paper, language.
 * @property {Command[]} commands A tab each, in order.
 * @property {Field[]} filters What narrows `search`.
 * @property {Choice[]} sorts What a new entry can be: ingredient, potion, item.
 * @property {{path: string, kind: FileKind}[]} material The folder's files and the page's own, together.
 * @property {Problem[]} [problems] Faults in those files. The rest is then described without them.
 *
 * @typedef {'campaign' | 'pack' | 'import' | 'roll' | 'markdown' | 'picture' | 'messages' | 'other'} FileKind
 */

/**
 * @typedef {{command: string, values: Values, roll?: Roll}} Sheet Without a roll, one is rolled from the values.
 *
 * @typedef {object} Preview
 * @property {Change} [change] Made to the roll first.
 * @property {string} [view] One of `views`, or else the first.
 * @property {[number, number]} pages The first page wanted, from 0, and how many. Any past the end are left out.
 * @property {{scale: number, leastWidth: number}} [resolution] Pixels to the point, and the pixels that a small page is enlarged to.
 * @typedef {Sheet & Preview} Make
 *
 * A reroll follows the request's values, which may be new. With `only`, it rolls those parts, but for any `keep` inside them.
 * @typedef {{kind: 'reroll', seed: string, only?: Address[], keep: Address[]}
 *   | {kind: 'edit', at: Address, values: Values}
 *   | {kind: 'remove', at: Address}
 *   | {kind: 'add', at: Address, name?: string, seed: string}
 *   | {kind: 'action', at: Address, action: string}} Change `add` appends a child to `at`. `edit` gives only what changed, with '' to clear.
 *
 * @typedef {object} Made
 * @property {Roll} [roll]
 * @property {Part} root
 * @property {Choice[]} views "GM's copy", "Players' copy", "Its 25 cards".
 * @property {string} view The one shown.
 * @property {number} pageCount
 * @property {Page[]} pages
 * @property {Choice[]} formats For `download`. The first is the usual one.
 * @property {string[]} advice How to print this view.
 * @property {Outcome} [outcome] Of a brew.
 * @property {Record<string, string>} [originals] The version of each file of the served folder that is `changed` for the first time.
 *
 * @typedef {object} Page
 * @property {number} index
 * @property {number} width In points, like `height`.
 * @property {number} height
 * @property {Picture} picture
 * @property {{at: Address, box: [number, number, number, number]}[]} areas Left, top, width and height, as shares of the page.
 *
 * A handout, or a cache, item, row, shelf or card of it.
 * @typedef {object} Part
 * @property {string} title
 * @property {string} [noun] "cache".
 * @property {string} [detail] "6 × 1 gp".
 * @property {string} [mark] Its number on the page: "2", "11–12".
 * @property {string} [picture] A key for `pictures`. The same key always gives the same picture.
 * @property {boolean} [reroll] Whether it can be rerolled, and locked.
 * @property {boolean} [remove]
 * @property {Field[]} [fields] What can be edited.
 * @property {Values} [values]
 * @property {{label: string, list?: string}} [add] "Add a thing". With a list, it takes a name from `search`; else one is rolled.
 * @property {Choice[]} [actions] Anything else, such as "Put in the party's bag", which may answer with `changed`.
 * @property {Part[]} [parts]
 *
 * @typedef {object} Outcome
 * @property {string} result
 * @property {string} [text]
 * @property {string[]} working
 * @property {{label: string, chance: number, fraction?: string, happened?: boolean}[]} odds
 */

/**
 * The whole kit is the command `kit`, made of those `sheets` that the GM has on the page. With `publish`, a zine
 * comes as the files for a store.
 * @typedef {Sheet & {view?: string, format: string, publish?: boolean, sheets?: Sheet[]}} Download
 *
 * @typedef {{text: string, list?: string, filters?: Values, own?: boolean, offset: number, limit: number}} Search `text` is part of a name, or a code.
 * @typedef {{name: string, code: string, detail: string, picture: string, own?: boolean}} Entry `own` is the GM's.
 *
 * With a `name` alone, reads that entry; with a `sort` alone, gives an empty form. With `values` (all of them), draws
 * that card and answers with the `changed` pack, which the page keeps only when the GM saves. So too with `remove`.
 * @typedef {{name?: string, sort?: string, values?: Values, remove?: boolean}} EntryRequest
 * @typedef {{sort: string, own?: boolean, fields: Field[], values: Values, card?: Picture}} EntryForm
 *
 * @typedef {object} Open
 * @property {string} path
 * @property {string | Record<string, string>} [data] A file that was dropped, or a folder's files; `changed` says where they go. Else it is in the material.
 * @property {Record<string, string>} [columns] A key for a heading.
 * @property {string} [sort]
 * @property {boolean} [noHeadings] Whether the first row is an entry.
 * @property {boolean} [entries] Whether Markdown is imported, and not a zine. It is guessed only for a file that was dropped.
 *
 * @typedef {object} Opened
 * @property {FileKind} kind A `campaign` is a zip or a `philtre.yaml`.
 * @property {string} path Where it lies in the material.
 * @property {string} summary "12 ingredients".
 * @property {Sheet[]} [sheets] What to show: a saved roll, the cards of a list, a zine of Markdown, a campaign's handouts.
 * @property {Values} [settings] Those that a saved roll was made under.
 * @property {string} [text] Of Markdown.
 * @property {{heading: string, key: string, samples: string[]}[]} [columns] What each was taken for.
 * @property {Choice[]} [keys] What a column can be taken for, "a line of its own" and "leave out" included.
 * @property {string} [sort] What the rows were taken for.
 * @property {boolean} [noHeadings] Of a sheet, whether its first row was taken for an entry.
 * @property {string} [otherwise] Of Markdown, a label for opening it the other way: "Make a zine of it".
 * @property {string[]} [made] Paths of the files made of it, which go when it goes.
 *
 * The settings go into `philtre.yaml`, and each sheet becomes a saved roll among its handouts.
 * A file that is still one of its `originals` is replaced, as the page's is an edit of it.
 * @typedef {{sheets: Sheet[], to: 'zip' | 'folder', originals?: Record<string, string>}} Save
 */

export {};
