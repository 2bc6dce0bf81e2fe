// Generated from the server's schemas by `npm run types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * About
         * @description What does not change during a game.
         */
        About: {
            /** Game */
            game: string;
            /** Title */
            title: string;
            /** Setup */
            setup: string;
            /** Edition */
            edition: string;
            /** Changes */
            changes: components["schemas"]["EditionChange"][];
            /** Options */
            options: {
                [key: string]: unknown;
            };
            /** Seat Names */
            seat_names: string[];
            /** Components */
            components: {
                [key: string]: unknown;
            };
            /** Rulebook */
            rulebook: components["schemas"]["Rule"][];
        };
        /** Action */
        Action: {
            /** Name */
            name: string;
            /** Label */
            label: string;
            /** Warning */
            warning?: string | null;
            /** Preview */
            preview?: string[] | null;
            /** Detail */
            detail?: {
                [key: string]: unknown;
            } | null;
        } & {
            [key: string]: unknown;
        };
        /** Aids */
        Aids: {
            /** Aids */
            aids: {
                [key: string]: unknown;
            };
        };
        /** Alerts */
        Alerts: {
            /**
             * Push Key
             * @description What a browser subscribes with. Null on a server that sends no alerts.
             */
            push_key: string | null;
            /** Subscriptions */
            subscriptions: components["schemas"]["Subscribed"][];
        };
        /** AtLevel */
        AtLevel: {
            /**
             * Level
             * @description A level's bot, such as `level-1`.
             */
            level?: string | null;
        };
        /** Balance */
        Balance: {
            /** Games */
            games: number;
            /** Unfinished */
            unfinished: number;
            /**
             * Turns
             * @description In the median game.
             */
            turns: number;
            /** Shares */
            shares: components["schemas"]["Share"][];
            /**
             * Unused
             * @description The cards that the bots leave unused, because they are resolved by hand.
             */
            unused: string[];
        };
        /** BalanceTrial */
        BalanceTrial: {
            /**
             * Edition
             * @description The text of an edition file, in TOML. Never a path.
             */
            edition: string;
            /** Players */
            players: number;
        };
        /** Bookmark */
        Bookmark: {
            /**
             * Events
             * @description The number of the last event seen.
             */
            events: number;
            /**
             * Seconds Ago
             * @description Null if this seat has never looked.
             */
            seconds_ago: number | null;
        };
        /** Catalogue */
        Catalogue: {
            /** Version */
            version: string;
            /** Compiled */
            compiled: boolean;
            /** Games */
            games: components["schemas"]["GameEntry"][];
            /**
             * Bots
             * @description The built-in ones from the weakest, then the levels, then any plug-ins.
             */
            bots: string[];
            /** Default Bot */
            default_bot: string;
            /**
             * Levels
             * @description Easiest first.
             */
            levels: components["schemas"]["LevelEntry"][];
            /**
             * Teammate
             * @description The bot for the person's own side, at any level.
             */
            teammate: string;
            /** Loopback Only */
            loopback_only: boolean;
            /**
             * Share Url
             * @description Where friends reach this server; null when they cannot.
             */
            share_url: string | null;
            /**
             * Key Needed
             * @description Whether making a table needs the server's key, as the bearer token.
             */
            key_needed: boolean;
            /**
             * Now
             * @description The server's clock, against which to read deadlines.
             */
            now: number;
        };
        /** Chances */
        Chances: {
            /**
             * Step
             * @description An index into the record's steps.
             */
            step: number;
            /**
             * Chances
             * @description One for each seat.
             */
            chances: number[];
        };
        /** ChangePace */
        ChangePace: {
            /**
             * Pace
             * @enum {string}
             */
            pace: "fast" | "normal" | "slow";
        };
        /** Coach */
        Coach: {
            /**
             * Say
             * @description Plain text, with `**` around the words that matter most.
             */
            say: string;
            /**
             * Wants
             * @enum {string}
             */
            wants: "next" | "action" | "talk" | "answer";
            /**
             * Point
             * @description The `data-anchor` or `data-control` of each thing to look at.
             */
            point: string[];
            /**
             * Right
             * @description The actions or lines of talk that lead on.
             */
            right: string[];
            /** Choices */
            choices: string[];
            /**
             * Unaided
             * @description Whether to wait to be asked before pointing at the right move.
             */
            unaided: boolean;
        };
        /** Course */
        Course: {
            /** Game */
            game: string;
            /** Title */
            title: string;
            /** Lessons */
            lessons: components["schemas"]["LessonEntry"][];
        };
        /** Courses */
        Courses: {
            /** Courses */
            courses: components["schemas"]["Course"][];
        };
        /** Created */
        Created: {
            /** Id */
            id: string;
            /**
             * Tokens
             * @description One for each seat that the creator holds.
             */
            tokens: (string | null)[];
            /** Watch Token */
            watch_token: string;
            /** Host Token */
            host_token: string;
        };
        /** Decision */
        Decision: {
            /** Id */
            id: number;
            /** Kind */
            kind: string;
            /** Prompt */
            prompt: string;
            /**
             * Forced
             * @description True when everyone can see that there is one answer.
             */
            forced: boolean;
            /** Actions */
            actions: components["schemas"]["Action"][];
        } & {
            [key: string]: unknown;
        };
        /** Done */
        Done: {
            /** Ok */
            ok: boolean;
        };
        /** Draft */
        Draft: {
            /**
             * Values
             * @description A whole edition's values, right or wrong.
             */
            values: {
                [key: string]: unknown;
            };
        };
        /**
         * EditionChange
         * @description A value that is not the built-in edition's. Both are in TOML.
         */
        EditionChange: {
            /** Key */
            key: string;
            /** Before */
            before: string;
            /** After */
            after: string;
        };
        /** EditionForm */
        EditionForm: {
            /** Json Schema */
            json_schema: {
                [key: string]: unknown;
            };
            /**
             * Built In
             * @description The built-in edition's values, as they are typed in its file.
             */
            built_in: {
                [key: string]: unknown;
            };
            /** Sources */
            sources: components["schemas"]["Source"][];
        };
        /** EditionMistake */
        EditionMistake: {
            /** Path */
            path: (string | number)[];
            /** Key */
            key: string;
            /** Line */
            line: number | null;
            /** Cause */
            cause: string;
        };
        /** EditionTrial */
        EditionTrial: {
            /**
             * Edition
             * @description The text of an edition file, in TOML. Never a path.
             */
            edition: string;
            /** Players */
            players?: number | null;
        };
        /** Error */
        Error: {
            /**
             * Error
             * @description A permanent code, such as `illegal-action`.
             */
            error: string;
            /**
             * Message
             * @description The cause, in words for a player.
             */
            message: string;
            /**
             * Rule
             * @description The number of the rule that forbids an action or talk.
             */
            rule?: string | null;
        };
        /**
         * Event
         * @description Something that this viewer saw happen. Besides the game's own types there are `talk`, `table` and `undo`.
         */
        Event: {
            /**
             * N
             * @description Its number, from 1, for this viewer alone.
             */
            n: number;
            /** Type */
            type: string;
            /**
             * Text
             * @default
             */
            text?: string;
            /** Seat */
            seat?: number | null;
            /**
             * Undone
             * @description In an `undo` event, the numbers of the events that were taken back.
             */
            undone?: number[] | null;
        } & {
            [key: string]: unknown;
        };
        /** Events */
        Events: {
            /** Events */
            events: components["schemas"]["Event"][];
        };
        /** Found */
        Found: {
            /** Id */
            id: string;
            table: components["schemas"]["Summary"] | null;
            /**
             * Error
             * @description `unauthorized` when the table is gone or the token has ended; `table-damaged` when it cannot be read.
             */
            error: string | null;
            /** Message */
            message: string | null;
        };
        /** Frame */
        Frame: {
            /**
             * Step
             * @description An index into the record's steps, or -1 for the start. Steps that were taken back have no frame.
             */
            step: number;
            /** Event Count */
            event_count: number;
        };
        /** FrameState */
        FrameState: {
            /**
             * Changes
             * @description From the view before, in the form of a record's `changes`.
             */
            changes: unknown[][];
            /** Waiting */
            waiting: number[];
            /**
             * Standing
             * @description The game's rough figure for how well each seat stands.
             */
            standing: number[];
        };
        /** GameEntry */
        GameEntry: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Summary */
            summary: string;
            /** Edition */
            edition: string;
            /** Player Counts */
            player_counts: number[];
            /** Default Players */
            default_players: number;
            /**
             * Seat Names
             * @description By player count, with the default options.
             */
            seat_names: {
                [key: string]: string[];
            };
            /**
             * Sides
             * @description By player count. Null for a seat that plays for itself.
             */
            sides: {
                [key: string]: (string | null)[];
            };
            /**
             * Default Options
             * @description By player count.
             */
            default_options: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
            /**
             * Options Schema
             * @description JSON Schema. A list marked `x-first-seat` has an entry for each seat from that one on.
             */
            options_schema: {
                [key: string]: unknown;
            };
        };
        /** Glimpse */
        Glimpse: {
            /** View */
            view: {
                [key: string]: unknown;
            };
            /** Waiting */
            waiting: number[];
            /** Event Count */
            event_count: number;
        };
        /** Held */
        Held: {
            /** Id */
            id: string;
            /** Token */
            token: string;
        };
        /** Hint */
        Hint: {
            /** Name */
            name: string;
            /** Label */
            label: string;
            /**
             * Chance
             * @description Of winning after this move, from 0 to 1.
             */
            chance: number;
            /** Reason */
            reason: string;
        };
        /** Hints */
        Hints: {
            /** Decision */
            decision: number;
            /**
             * Hints
             * @description The best few moves, best first.
             */
            hints: components["schemas"]["Hint"][];
        };
        /** Join */
        Join: {
            /**
             * Secret
             * @description Random text. If the reply is lost, the same token and secret get the same reply.
             */
            secret?: string | null;
            /** Name */
            name?: string | null;
            /**
             * Seat
             * @description In a lobby: the first open seat if none is named.
             */
            seat?: number | null;
        };
        /**
         * Lesson
         * @description What does not change during a lesson.
         */
        Lesson: {
            /** Title */
            title: string;
            /** Seat */
            seat: number;
            /** Seat Names */
            seat_names: string[];
            /**
             * Steps
             * @description How many there are. The last holds the closing words, and takes no move.
             */
            steps: number;
            /**
             * Pause
             * @description Seconds to show each table that is passed on the way to a step.
             */
            pause: number;
            /** Components */
            components: {
                [key: string]: unknown;
            };
            /** Rulebook */
            rulebook: components["schemas"]["Rule"][];
        };
        /** LessonEntry */
        LessonEntry: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /** Summary */
            summary: string;
            /** Minutes */
            minutes: number;
        };
        /** LessonLine */
        LessonLine: {
            /** Text */
            text: string;
            /**
             * Moves
             * @description One for each step so far.
             */
            moves: components["schemas"]["LessonMove"][];
        };
        /** LessonMove */
        LessonMove: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "next" | "action" | "talk" | "answer";
            /**
             * Text
             * @description An action's name, a line of talk, or one of the coach's choices.
             * @default
             */
            text?: string;
            /**
             * Claims
             * @description The claims to store with a line of talk, in place of all those that it is read as.
             */
            claims?: {
                [key: string]: unknown;
            }[] | null;
        };
        /** LessonMoves */
        LessonMoves: {
            /**
             * Moves
             * @description One for each step so far.
             */
            moves: components["schemas"]["LessonMove"][];
        };
        /** LevelEntry */
        LevelEntry: {
            /**
             * Bot
             * @description The bot for each seat that plays against the person.
             */
            bot: string;
            /** Name */
            name: string;
            /** About */
            about: string;
        };
        /** Line */
        Line: {
            /** Text */
            text: string;
        };
        /** Link */
        Link: {
            /** Text */
            text: string;
        };
        /**
         * LobbyChange
         * @description What is left out stays as it is.
         */
        LobbyChange: {
            /** Players */
            players?: number | null;
            /** Options */
            options?: {
                [key: string]: unknown;
            } | null;
            /**
             * Edition
             * @description An edition file's text, or an empty string for the built-in edition.
             */
            edition?: string | null;
            settings?: components["schemas"]["TableSettings"] | null;
        };
        /** LobbyOpened */
        LobbyOpened: {
            /** Id */
            id: string;
            /**
             * Invite
             * @description Lets anyone take an open seat, and watch once the game has begun.
             */
            invite: string;
            /** Watch Token */
            watch_token: string;
            /** Host Token */
            host_token: string;
        };
        /** Looked */
        Looked: {
            /**
             * Events
             * @description The number of the last event seen.
             */
            events: number;
        };
        /**
         * Mine
         * @description What a seat's holder alone is told about their place at the table.
         */
        Mine: {
            /** Is Host */
            is_host: boolean;
            /**
             * Resigning
             * @description What would happen if this seat resigned.
             * @enum {string}
             */
            resigning: "loses" | "ends" | "bot-plays-on";
            /**
             * Stand In May Talk
             * @description Whether a stand-in that the holder did not ask for may talk.
             */
            stand_in_may_talk: boolean;
            /**
             * Bot Talks
             * @description Whether the bot that is standing in now may talk.
             */
            bot_talks: boolean;
        };
        /** Mistake */
        Mistake: {
            /** Step */
            step: number;
            /** Seat */
            seat: number;
            /** Played */
            played: string;
            /** Better */
            better: string;
            /** Cost */
            cost: number;
            /** Reason */
            reason: string;
        };
        /** Moment */
        Moment: {
            /** Step */
            step: number;
            coach: components["schemas"]["Coach"];
            /**
             * On The Way
             * @description The table before each scripted move that followed the learner's last.
             */
            on_the_way: components["schemas"]["Glimpse"][];
            /** View */
            view: {
                [key: string]: unknown;
            };
            /** Waiting */
            waiting: number[];
            /** Events */
            events: components["schemas"]["Event"][];
            decision: components["schemas"]["Decision"] | null;
            /** Aids */
            aids: {
                [key: string]: unknown;
            };
            result: components["schemas"]["Result"] | null;
        };
        /** Move */
        Move: {
            /** Decision */
            decision: number;
            /** Action */
            action: string;
        };
        /** MyTables */
        MyTables: {
            /** Tables */
            tables: components["schemas"]["Held"][];
        };
        /** Naming */
        Naming: {
            /** Name */
            name: string;
        };
        /** NewLobby */
        NewLobby: {
            /** Game */
            game: string;
            /** Options */
            options?: {
                [key: string]: unknown;
            } | null;
            /** Edition */
            edition?: string | null;
            settings?: components["schemas"]["TableSettings"] | null;
            /** Players */
            players?: number | null;
        };
        /** NewTable */
        NewTable: {
            /** Game */
            game: string;
            /** Options */
            options?: {
                [key: string]: unknown;
            } | null;
            /** Edition */
            edition?: string | null;
            settings?: components["schemas"]["TableSettings"] | null;
            /**
             * Seats
             * @description For each seat, `human` or `bot:NAME`.
             */
            seats: string[];
        };
        /** Notes */
        Notes: {
            /** Text */
            text: string;
        };
        /** OpenedFile */
        OpenedFile: {
            /** Text */
            text: string;
            /**
             * Values
             * @description The whole edition that the file makes, unless it cannot be read at all.
             */
            values: {
                [key: string]: unknown;
            } | null;
            /** Mistakes */
            mistakes: components["schemas"]["EditionMistake"][];
        };
        /** Outcome */
        Outcome: {
            /**
             * Done
             * @description False while others have still to agree.
             */
            done: boolean;
        };
        /** Permission */
        Permission: {
            /** Allowed */
            allowed: boolean;
            /** Reason */
            reason: string | null;
            /** Rule */
            rule: string | null;
        };
        /**
         * Pick
         * @description A seat's own entry in an option that has one for each seat, such as its character.
         */
        Pick: {
            /** Option */
            option: string;
            /** Value */
            value: string;
        };
        /** Proposal */
        Proposal: {
            /** Id */
            id: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "undo" | "abandon" | "pause" | "resume" | "replace" | "reissue";
            /**
             * By
             * @description The seat that asked; null for the host.
             */
            by: number | null;
            /**
             * Seat
             * @description The seat that would be replaced or reissued.
             */
            seat: number | null;
            /** Text */
            text: string;
            /**
             * Waiting
             * @description The seats that have still to agree.
             */
            waiting: number[];
            /**
             * Expires
             * @description When a bot takes the seat if nobody has answered, by the server's clock.
             */
            expires: number | null;
            /** May Agree */
            may_agree: boolean;
            /**
             * May Refuse
             * @description Whether this viewer may refuse or withdraw it.
             */
            may_refuse: boolean;
        };
        /** Propose */
        Propose: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "abandon" | "pause" | "resume" | "replace";
            /**
             * Seat
             * @description For `replace`: the absent seat that a bot should play until its holder is back.
             */
            seat?: number | null;
        };
        /** QrCode */
        QrCode: {
            /**
             * Size
             * @description The side of the square, margin included, for `viewBox="0 0 size size"`.
             */
            size: number;
            /**
             * Path
             * @description The dark modules, as the `d` of one filled SVG path.
             */
            path: string;
        };
        /** Question */
        Question: {
            /** Action */
            action: string;
        };
        /** QuickStart */
        QuickStart: {
            /** Game */
            game: string;
            /** Options */
            options?: {
                [key: string]: unknown;
            } | null;
            /** Edition */
            edition?: string | null;
            settings?: components["schemas"]["TableSettings"] | null;
            /**
             * Seats
             * @description For each seat, `me`, `friend` or `bot:NAME`.
             */
            seats: string[];
            /** Name */
            name?: string | null;
        };
        /** Reading */
        Reading: {
            /**
             * Claims
             * @description Empty for a line that is only chat, and in a game whose talk has no claims.
             */
            claims: {
                [key: string]: unknown;
            }[];
            /**
             * Readings
             * @description Each claim in a few words.
             */
            readings: string[];
        };
        /** Reissue */
        Reissue: {
            /** Seat */
            seat: number;
        };
        /** Reissued */
        Reissued: {
            /**
             * Done
             * @description False while others have still to agree.
             */
            done: boolean;
            /**
             * Invite
             * @description A one-use invitation to the seat. It works once the other players have agreed.
             */
            invite: string;
        };
        /** Rematch */
        Rematch: {
            /** Id */
            id: string;
        };
        /** Renewal */
        Renewal: {
            /**
             * Secret
             * @description Random text. If the reply is lost, the same token and secret get the same reply.
             */
            secret?: string | null;
        };
        /** Replay */
        Replay: {
            /** Game */
            game: string;
            /** Title */
            title: string;
            /** Seats */
            seats: components["schemas"]["ReplaySeat"][];
            result: components["schemas"]["Result"] | null;
            /** Events */
            events: components["schemas"]["Event"][];
            /** Frames */
            frames: components["schemas"]["Frame"][];
            /** @description Null for a game played under other rules, whose positions today's board cannot draw. */
            board: components["schemas"]["ReplayBoard"] | null;
        };
        /** ReplayBoard */
        ReplayBoard: {
            /** Components */
            components: {
                [key: string]: unknown;
            };
            /** Rulebook */
            rulebook: components["schemas"]["Rule"][];
            /**
             * View
             * @description At the start.
             */
            view: {
                [key: string]: unknown;
            };
            /**
             * States
             * @description One for each frame.
             */
            states: components["schemas"]["FrameState"][];
        };
        /** ReplaySeat */
        ReplaySeat: {
            /** Role */
            role: string;
            /** Name */
            name: string | null;
            /** Bot */
            bot: string | null;
        };
        /** Result */
        Result: {
            /** Winners */
            winners: number[];
            /** Scores */
            scores: number[];
            /**
             * Reason
             * @description One of the game's endings, or `resigned` or `abandoned`.
             */
            reason: string;
            /** Text */
            text: string;
        };
        /** Review */
        Review: {
            /** Chances */
            chances: components["schemas"]["Chances"][];
            /** Mistakes */
            mistakes: components["schemas"]["Mistake"][];
        };
        /** Rule */
        Rule: {
            /** Number */
            number: string;
            /** Section */
            section: string;
            /** House */
            house: boolean;
            /** Text */
            text: string;
        };
        /** Seat */
        Seat: {
            /**
             * Title
             * @description What the game calls the seat.
             */
            title: string;
            /**
             * Name
             * @description What its holder typed.
             */
            name: string | null;
            /**
             * Holder
             * @description Equal for seats that one person holds; null for a bot's seat or an open one.
             */
            holder: number | null;
            /**
             * Bot
             * @description The bot that plays it now. With a `holder`, the bot is standing in.
             */
            bot: string | null;
            /**
             * Open
             * @description Waiting for a person.
             */
            open: boolean;
            /** Present */
            present: boolean;
            /** Resigned */
            resigned: boolean;
            /**
             * Deadline
             * @description When its clock runs out, in seconds since 1970 by the server's clock.
             */
            deadline: number | null;
        };
        /** SeatChange */
        SeatChange: {
            /** Seat */
            seat: number;
        };
        /** SeatFilling */
        SeatFilling: {
            /** Seat */
            seat: number;
            /**
             * Bot
             * @description A bot's name, or null to open the seat. Whoever sat there loses it.
             */
            bot: string | null;
        };
        /** Seated */
        Seated: {
            /** Seat */
            seat: number | null;
            /**
             * Token
             * @description The key to that seat, or with no seat the host's.
             */
            token: string;
            /**
             * Tokens
             * @description The key to each seat that this request gave.
             */
            tokens: string[];
            /** Host Token */
            host_token: string | null;
        };
        /**
         * Share
         * @description How often a side or a starting place won, with a 95% interval.
         */
        Share: {
            /** Name */
            name: string;
            /** Rate */
            rate: number;
            /** Low */
            low: number;
            /** High */
            high: number;
            /** Fair */
            fair: number;
        };
        /** Source */
        Source: {
            /** Path */
            path: (string | number)[];
            /**
             * Source
             * @enum {string}
             */
            source: "house" | "stated";
            /** Rule */
            rule: string | null;
        };
        /** StandIn */
        StandIn: {
            /**
             * Bot
             * @description `steady` if none is named.
             */
            bot?: string | null;
        };
        /** StandInTalk */
        StandInTalk: {
            /** Allowed */
            allowed: boolean;
        };
        /** Started */
        Started: {
            /** Id */
            id: string;
            /**
             * Tokens
             * @description One for each seat that the creator holds.
             */
            tokens: (string | null)[];
            /** Watch Token */
            watch_token: string;
            /** Host Token */
            host_token: string;
            /**
             * Invites
             * @description A one-use invitation for each friend's seat.
             */
            invites: (string | null)[];
        };
        /** Subscribe */
        Subscribe: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "push" | "ntfy" | "discord";
            /**
             * Address
             * @description A push endpoint, an ntfy topic or its URL, or a Discord webhook's URL.
             */
            address: string;
            /**
             * P256Dh
             * @default
             */
            p256dh?: string;
            /**
             * Auth
             * @default
             */
            auth?: string;
            /**
             * Server Key
             * @default
             */
            server_key?: string;
        };
        /** Subscribed */
        Subscribed: {
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "push" | "ntfy" | "discord";
            /** Host */
            host: string;
        };
        /** Summaries */
        Summaries: {
            /**
             * Tables
             * @description In the order asked.
             */
            tables: components["schemas"]["Found"][];
        };
        /** Summary */
        Summary: {
            /** Game */
            game: string;
            /**
             * Status
             * @enum {string}
             */
            status: "lobby" | "playing" | "finished";
            /** Seat */
            seat: number | null;
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /** Waiting */
            waiting: number[];
            /** My Turn */
            my_turn: boolean;
            /**
             * My Answer
             * @description Whether a request waits for this viewer.
             */
            my_answer: boolean;
            /** Paused */
            paused: boolean;
            result: components["schemas"]["Result"] | null;
            /** Rematch */
            rematch: string | null;
            /** Created */
            created: number;
        };
        /** Table */
        Table: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /**
             * Status
             * @enum {string}
             */
            status: "lobby" | "playing" | "finished";
            /**
             * Role
             * @description What the token is. `invited` may take a seat.
             * @enum {string}
             */
            role: "seat" | "host" | "watcher" | "invited";
            /** Seat */
            seat: number | null;
            /**
             * Offered Seat
             * @description The seat that a one-use invitation is for.
             */
            offered_seat: number | null;
            /**
             * View
             * @description Null in the lobby.
             */
            view: {
                [key: string]: unknown;
            } | null;
            decision: components["schemas"]["Decision"] | null;
            result: components["schemas"]["Result"] | null;
            /**
             * Revealed
             * @description The view with every secret shown, once the game is over.
             */
            revealed: {
                [key: string]: unknown;
            } | null;
            /**
             * Waiting
             * @description The seats that are to act.
             */
            waiting: number[];
            /** Seats */
            seats: components["schemas"]["Seat"][];
            /**
             * Creator Holds All Seats
             * @description True when whoever made the table was given every seat's token.
             */
            creator_holds_all_seats: boolean;
            /** Options */
            options: {
                [key: string]: unknown;
            };
            /** Edition */
            edition: string;
            /**
             * Setup
             * @description Changes when the players, options or edition do, and with them the table's `/about`.
             */
            setup: string;
            settings: components["schemas"]["TableSettings"];
            talk: components["schemas"]["Permission"];
            undo: components["schemas"]["UndoOffer"];
            /**
             * Paused
             * @description Whether the clock is paused.
             */
            paused: boolean;
            mine: components["schemas"]["Mine"] | null;
            /** Proposals */
            proposals: components["schemas"]["Proposal"][];
            /**
             * Rematch
             * @description The id of the next table, where every token of this one works too.
             */
            rematch: string | null;
            /** Event Count */
            event_count: number;
            /**
             * Events
             * @description Only when `after` was given: the events after it, or on a socket those since the last message.
             */
            events?: components["schemas"]["Event"][] | null;
        };
        /** TableSettings */
        TableSettings: {
            /**
             * Clock
             * @description Seconds for a turn. When they run out, a bot plays the seat until its holder takes it back.
             */
            clock?: number | null;
            /**
             * Aids
             * @description Whether seats may see the game's memory aid or planner.
             * @default true
             */
            aids?: boolean;
            /**
             * Hints
             * @description Whether seats may ask for hints. The table is told each time.
             * @default false
             */
            hints?: boolean;
            /**
             * Undo
             * @default true
             */
            undo?: boolean;
            /**
             * Pace
             * @description How quickly the bots play.
             * @default normal
             * @enum {string}
             */
            pace?: "fast" | "normal" | "slow";
        };
        /** Talk */
        Talk: {
            /** Text */
            text: string;
            /**
             * Claims
             * @description The claims to store with the line, in place of all those that it is read as.
             */
            claims?: {
                [key: string]: unknown;
            }[] | null;
            /**
             * Id
             * @description Any text that is new for this seat. Sent again with the same id, a line is not said twice.
             */
            id?: string | null;
        };
        /** UndoOffer */
        UndoOffer: {
            /** Allowed */
            allowed: boolean;
            /** Reason */
            reason: string | null;
            /** Needs Consent */
            needs_consent: boolean;
        };
        /** Verdict */
        Verdict: {
            /**
             * Text
             * @description The draft as a small edition file, which is what was checked.
             */
            text: string;
            /** Mistakes */
            mistakes: components["schemas"]["EditionMistake"][];
            /**
             * Faces
             * @description The sentences on each card that has no mistake, by its key, such as `characters.poole`.
             */
            faces: {
                [key: string]: string[];
            };
            /**
             * Names
             * @description For each kind of thing that an ability can name: each id, and what the table calls it.
             */
            names: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            /** Player Counts */
            player_counts: number[];
        };
        /** Vote */
        Vote: {
            /** Agree */
            agree: boolean;
        };
        /**
         * Hello
         * @description The first message on a socket. Every message from the server is then a `Table`.
         */
        Hello: {
            /** Token */
            token: string;
            /**
             * After
             * @description Ask for `events` in each message, starting after this number.
             * @default null
             */
            after?: number | null;
            /**
             * Heartbeat
             * @description Ask for a `Heartbeat` whenever the table has been quiet for 15 seconds.
             * @default false
             */
            heartbeat?: boolean;
        };
        /** Heartbeat */
        Heartbeat: {
            /**
             * Heartbeat
             * @description The server's clock.
             */
            heartbeat: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
