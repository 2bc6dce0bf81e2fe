// Generated from src/odyssey/games/stress_botics/schema/facts.py by `npm run types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Aids: {
            score: number;
            score_sheet: components["schemas"]["ScoreLine"][];
            advice: string;
            ships: components["schemas"]["ShipPlan"][];
            secondary: components["schemas"]["SecondaryPlan"];
        };
        Components: {
            /** @enum {string} */
            variant: "odyssey" | "base";
            seats: string[];
            places: {
                [key: string]: components["schemas"]["PlaceFace"];
            };
            pathways: string[][];
            locks: string[][];
            barriers: {
                [key: string]: components["schemas"]["LockFace"];
            };
            board_rules: {
                [key: string]: components["schemas"]["Thing"];
            };
            turn_order: string;
            core: components["schemas"]["CoreFace"];
            vaults: {
                [key: string]: components["schemas"]["VaultFace"];
            };
            ships: {
                [key: string]: components["schemas"]["ShipFace"];
            };
            objectives: {
                [key: string]: components["schemas"]["ObjectiveFace"];
            };
            secondaries: {
                [key: string]: components["schemas"]["SecondaryFace"];
            };
            cards: {
                [key: string]: components["schemas"]["CardFace"];
            };
            events: {
                [key: string]: components["schemas"]["EventFace"];
            };
            ai_cards: {
                [key: string]: components["schemas"]["AiCardFace"];
            };
            hatches: {
                [key: string]: components["schemas"]["HatchFace"];
            };
            boxes: {
                [key: string]: components["schemas"]["BoxFace"];
            };
            items: {
                [key: string]: components["schemas"]["ItemFace"];
            };
            actions: {
                [key: string]: components["schemas"]["Thing"];
            };
            cylindroids: {
                [key: string]: components["schemas"]["Thing"];
            };
            terms: {
                [key: string]: components["schemas"]["TermFace"];
            };
            numbers: components["schemas"]["Numbers"];
        };
        Detail: {
            family: string;
            deck?: string;
            card?: string;
            item?: string;
            place?: string;
            thing?: string;
            seat?: number;
            ship?: string;
            letter?: string;
            heading?: string;
            goods?: string;
            tank?: string;
            to_tank?: string;
            index?: number;
            title?: string;
            printed?: components["schemas"]["Printed"];
            group?: string;
            path?: string[];
            cost?: number;
            moves?: number;
            forced?: boolean;
            melts?: boolean;
            price?: {
                [key: string]: number;
            };
            gain?: {
                [key: string]: number;
            };
        };
        Event: components["schemas"]["Deal"] | components["schemas"]["Secondary"] | components["schemas"]["Order"] | components["schemas"]["Round"] | components["schemas"]["Phase"] | components["schemas"]["GameOver"] | components["schemas"]["Score"] | components["schemas"]["Ship"] | components["schemas"]["Missed"] | components["schemas"]["CoreTurns"] | components["schemas"]["Pressure"] | components["schemas"]["Produced"] | components["schemas"]["Flip"] | components["schemas"]["Spawn"] | components["schemas"]["Hatch"] | components["schemas"]["Draw"] | components["schemas"]["DrawTwo"] | components["schemas"]["Program"] | components["schemas"]["Ready"] | components["schemas"]["Programmed"] | components["schemas"]["TakeBack"] | components["schemas"]["Reveal"] | components["schemas"]["Boost"] | components["schemas"]["Discard"] | components["schemas"]["Keep"] | components["schemas"]["UseCaptive"] | components["schemas"]["PickUp"] | components["schemas"]["Stress"] | components["schemas"]["Calm"] | components["schemas"]["Damage"] | components["schemas"]["Shields"] | components["schemas"]["Battery"] | components["schemas"]["BatteryLost"] | components["schemas"]["Store"] | components["schemas"]["Choose"] | components["schemas"]["NoRoom"] | components["schemas"]["Leave"] | components["schemas"]["Melt"] | components["schemas"]["Pay"] | components["schemas"]["PayBattery"] | components["schemas"]["Move"] | components["schemas"]["Force"] | components["schemas"]["Compare"] | components["schemas"]["Mine"] | components["schemas"]["CoreFlips"] | components["schemas"]["Unlock"] | components["schemas"]["Attack"] | components["schemas"]["AttackBetabot"] | components["schemas"]["AttackAlphabot"] | components["schemas"]["Zap"] | components["schemas"]["Capture"] | components["schemas"]["Disintegrate"] | components["schemas"]["Scrap"] | components["schemas"]["EliteFalls"] | components["schemas"]["Produce"] | components["schemas"]["Activate"] | components["schemas"]["Arm"] | components["schemas"]["Disarm"] | components["schemas"]["OpenBox"] | components["schemas"]["WorkHatch"] | components["schemas"]["Buy"] | components["schemas"]["Waive"] | components["schemas"]["AlphabotPays"] | components["schemas"]["Equip"] | components["schemas"]["Offer"] | components["schemas"]["NoDelivery"] | components["schemas"]["Hail"] | components["schemas"]["DropCargo"] | components["schemas"]["Load"] | components["schemas"]["Deliver"] | components["schemas"]["DeliverAlphabot"] | components["schemas"]["EnterHull"] | components["schemas"]["AlphabotBattery"] | components["schemas"]["ControlAiCard"] | components["schemas"]["ControlSteer"] | components["schemas"]["ServerDraw"] | components["schemas"]["AiCard"] | components["schemas"]["Steer"] | components["schemas"]["Repair"] | components["schemas"]["Take"] | components["schemas"]["AlphabotDamage"] | components["schemas"]["AlphabotShields"] | components["schemas"]["AlphabotStores"] | components["schemas"]["AlphabotBox"] | components["schemas"]["AlphabotStep"] | components["schemas"]["AlphabotVault"] | components["schemas"]["Surface"] | components["schemas"]["Carried"] | components["schemas"]["Shift"] | components["schemas"]["Convert"] | components["schemas"]["SlotBattery"] | components["schemas"]["Explode"] | components["schemas"]["Laser"] | components["schemas"]["LaserAlphabot"] | components["schemas"]["Steal"] | components["schemas"]["ArmsItself"] | components["schemas"]["Spread"] | components["schemas"]["EliteStrikes"] | components["schemas"]["EliteMoves"] | components["schemas"]["ItemWorks"] | components["schemas"]["Ability"] | components["schemas"]["Points"] | components["schemas"]["Look"] | components["schemas"]["Bury"] | components["schemas"]["Destroyed"] | components["schemas"]["LockOpens"] | components["schemas"]["Walk"] | components["schemas"]["Strike"] | components["schemas"]["Rob"] | components["schemas"]["Loot"] | components["schemas"]["AiMarker"] | components["schemas"]["Markers"] | components["schemas"]["CargoCard"] | components["schemas"]["FillSlot"] | components["schemas"]["Release"] | components["schemas"]["UsedUp"] | components["schemas"]["FreeBoost"] | components["schemas"]["NewHatch"] | components["schemas"]["ShipBack"] | components["schemas"]["BoxCard"] | components["schemas"]["Talk"];
        View: {
            seat: number | null;
            round: number;
            phase: string;
            order: number[];
            event: string | null;
            letters: string[];
            pressure: number;
            core: components["schemas"]["CoreView"];
            vaults: {
                [key: string]: components["schemas"]["VaultView"];
            };
            tunnels: {
                [key: string]: string[];
            };
            locks: string[];
            ships: {
                [key: string]: components["schemas"]["ShipView"];
            };
            hatch: components["schemas"]["HatchView"];
            belt: string[];
            belt_spaces: components["schemas"]["BeltSpace"][];
            cylindroids: components["schemas"]["CylindroidView"][];
            boxes: string[];
            elite: components["schemas"]["EliteView"] | null;
            alphabot: components["schemas"]["AlphabotView"];
            offers: components["schemas"]["OffersView"];
            used: {
                [key: string]: string[];
            };
            decks: {
                [key: string]: components["schemas"]["DeckView"];
            };
            pending: components["schemas"]["PendingView"];
            bots: components["schemas"]["BetabotView"][];
        };
        Ability: {
            n: number;
            text: string;
            /** @constant */
            type: "ability";
            seat: number;
            card: string;
            by_hand: boolean;
        };
        Activate: {
            n: number;
            text: string;
            /** @constant */
            type: "activate";
            seat: number;
            item: string;
        };
        AiCard: {
            n: number;
            text: string;
            /** @constant */
            type: "ai-card";
            ai_card: string;
        };
        AiCardFace: {
            name: string;
            text: string;
            rule: string;
            deck: string;
            betabots: {
                [key: string]: number;
            };
            exposed: {
                [key: string]: number;
            };
            stores: {
                [key: string]: number;
            };
            repairs: number;
            boxes: number;
            hatch: string | null;
            heading: string | null;
            steps: number;
        };
        AiMarker: {
            n: number;
            text: string;
            /** @constant */
            type: "ai-marker";
            marker: string;
        };
        AlphabotBattery: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-battery";
            colour: string;
            total: number;
        };
        AlphabotBox: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-box";
            place: string;
        };
        AlphabotDamage: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-damage";
            shields: number;
            total: number;
        };
        AlphabotNumbers: {
            shields: number;
            start_shields: number;
            vault_shields: number;
            damaged_at: number;
            tank: number;
            tracks: {
                [key: string]: number;
            };
            rewards: {
                [key: string]: string[];
            };
            discount_from: number;
            discount: number;
            repair_resources: number;
            repair_calm: number;
            base_steps: number;
        };
        AlphabotPays: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-pays";
            resource: string;
            seat: number;
        };
        AlphabotShields: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-shields";
            shields: number;
            total: number;
        };
        AlphabotStep: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-step";
            place: string;
        };
        AlphabotStores: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-stores";
            resource: string;
        };
        AlphabotVault: {
            n: number;
            text: string;
            /** @constant */
            type: "alphabot-vault";
            place: string;
            hatch: string;
        };
        AlphabotView: {
            vault: string;
            at: string;
            heading: string;
            sidestepped: boolean;
            shields: number;
            batteries: {
                [key: string]: number;
            };
            tank: string[];
            delivered_by: number | null;
            damaged: boolean;
            marker: string;
            card: string | null;
            closed: string[];
            next: string | null;
            control_room: number;
        };
        Approach: {
            place: string;
            points: number | null;
            stress: number;
            within_limit: boolean;
            ready: boolean;
            text: string;
        };
        Arm: {
            n: number;
            text: string;
            /** @constant */
            type: "arm";
            seat: number;
            place: string;
        };
        ArmsItself: {
            n: number;
            text: string;
            /** @constant */
            type: "arms-itself";
            place: string;
        };
        Arrival: {
            earliest: number;
            likely: number;
            latest: number;
        };
        Attack: {
            n: number;
            text: string;
            /** @constant */
            type: "attack";
            seat: number;
            thing: string;
            place: string;
        };
        AttackAlphabot: {
            n: number;
            text: string;
            /** @constant */
            type: "attack-alphabot";
            seat: number;
        };
        AttackBetabot: {
            n: number;
            text: string;
            /** @constant */
            type: "attack-betabot";
            seat: number;
            other: number;
        };
        Battery: {
            n: number;
            text: string;
            /** @constant */
            type: "battery";
            seat: number;
            colour: string;
        };
        BatteryLost: {
            n: number;
            text: string;
            /** @constant */
            type: "battery-lost";
            seat: number;
            colour: string;
        };
        BeltNumbers: {
            boxes: number[];
            elite: number;
            a: string;
            b: string;
            length: number;
        };
        BeltSpace: {
            space: number;
            kind: string;
            box: boolean;
            elite: boolean;
        };
        BetabotNumbers: {
            shields: number;
            markers: number;
            tank_size: number;
            hazard_size: number;
            beta_size: number;
            exo_size: number;
            battery_room: number[];
            shields_per_battery: number;
            third_card: number;
            fourth_card: number;
            speed: number;
            fast_from: number;
            track_boost_from: number;
            boost_colours: string[];
            holds: string[][];
            hand_limit: number;
            stressed_hand_limit: number;
            stressed_from: number;
            status_shields: number;
            status_stress: number | null;
            item_slots: number;
        };
        BetabotView: {
            name: string;
            at: string;
            space: string;
            sector: number | null;
            sheltered: boolean;
            stress: number;
            shields: number;
            batteries: string[];
            boost: string | null;
            tanks: string[][];
            hazard: string[];
            filled: number[];
            tank_sizes: number[];
            sizes: {
                [key: string]: number;
            };
            full_shields: number;
            status_flipped: boolean;
            melted: string[];
            markers: number;
            cargo: string[];
            deliveries: components["schemas"]["DeliveryView"][];
            captives: (string | null)[];
            items: (string | null)[];
            covered: string[];
            kept: string[];
            bonus: number;
            usage: components["schemas"]["UsageData"];
            friendly: string[];
            slot: number;
            ready: boolean;
            speed: number;
            program_limit: number;
            battery_room: number;
            hand_limit: number;
            draws: number;
            hand: string[] | null;
            program: string[] | null;
            hand_size: number;
            program_size: number | null;
            secondary: string | null;
            parts: boolean[] | null;
            score: number;
            score_sheet: components["schemas"]["ScoreLine"][];
        };
        Boost: {
            n: number;
            text: string;
            /** @constant */
            type: "boost";
            seat: number;
            colour: string;
            supply: string;
        };
        BoxCard: {
            n: number;
            text: string;
            /** @constant */
            type: "box-card";
            seat: number;
            box: string;
        };
        BoxFace: {
            name: string;
            text: string;
            rule: string;
            gain: {
                [key: string]: number;
            };
        };
        Bury: {
            n: number;
            text: string;
            /** @constant */
            type: "bury";
            deck: string;
        };
        Buy: {
            n: number;
            text: string;
            /** @constant */
            type: "buy";
            seat: number;
            item: string;
        };
        Calm: {
            n: number;
            text: string;
            /** @constant */
            type: "calm";
            seat: number;
            count: number;
            total: number;
        };
        Capture: {
            n: number;
            text: string;
            /** @constant */
            type: "capture";
            seat: number;
            thing: string;
            hold: number;
        };
        CardFace: {
            name: string;
            text: string;
            rule: string;
            action: string;
            boosted: boolean;
            battery: string | null;
            keep: {
                [key: string]: number;
            }[];
        };
        CargoCard: {
            n: number;
            text: string;
            /** @constant */
            type: "cargo-card";
            seat: number;
            letter: string;
        };
        CargoLine: {
            takes: string[];
            have: number;
            taken: number;
            up_to: number;
            points_each: number;
            points: number;
        };
        CargoPlan: {
            points: number;
            most: number;
            lines: components["schemas"]["CargoLine"][];
        };
        Carried: {
            n: number;
            text: string;
            /** @constant */
            type: "carried";
            seat: number;
            place: string;
        };
        Chance: {
            round: number;
            chance: number;
        };
        Check: {
            id: string;
            met: boolean;
            text: string;
        };
        Choose: {
            n: number;
            text: string;
            /** @constant */
            type: "choose";
            seat: number;
            goods: string;
        };
        Compare: {
            n: number;
            text: string;
            /** @constant */
            type: "compare";
            seat: number;
            other: number;
            mood: string;
        };
        ControlAiCard: {
            n: number;
            text: string;
            /** @constant */
            type: "control-ai-card";
            seat: number;
        };
        ControlSteer: {
            n: number;
            text: string;
            /** @constant */
            type: "control-steer";
            seat: number;
        };
        Convert: {
            n: number;
            text: string;
            /** @constant */
            type: "convert";
            seat: number;
            goods: string;
        };
        CoreFace: {
            sides: {
                [key: string]: components["schemas"]["CoreSide"];
            };
        };
        CoreFlips: {
            n: number;
            text: string;
            /** @constant */
            type: "core-flips";
            tick: number;
        };
        CoreSide: {
            ticks: number;
            openings: number[];
            damage: number;
        };
        CoreTurns: {
            n: number;
            text: string;
            /** @constant */
            type: "core-turns";
            way: string;
            tick: number;
        };
        CoreView: {
            yield: {
                [key: string]: number;
            };
            side: string;
            tick: number;
            lava: number;
            exits: string[];
            damage: number;
            offers: components["schemas"]["OfferView"][];
        };
        CylindroidView: {
            kind: string;
            at: string;
        };
        Damage: {
            n: number;
            text: string;
            /** @constant */
            type: "damage";
            seat: number;
            shields: number;
            total: number;
        };
        Deal: {
            n: number;
            text: string;
            /** @constant */
            type: "deal";
            seat: number;
            card: string;
        };
        DeckView: {
            size: number;
            top: string | null;
        };
        Deliver: {
            n: number;
            text: string;
            /** @constant */
            type: "deliver";
            seat: number;
            ship: string;
            letter: string;
            points: number;
        };
        DeliverAlphabot: {
            n: number;
            text: string;
            /** @constant */
            type: "deliver-alphabot";
            seat: number;
            points: number;
        };
        DeliveryNumbers: {
            manual_stress: number;
            automatic_stress: number;
            marker_stress: number;
            batteries: number;
            drop_calm: number;
            drop_shields: number;
            missed_stress: number;
        };
        DeliveryView: {
            ship: string;
            letter: string;
            cargo: string[];
            points: number;
        };
        Destroyed: {
            n: number;
            text: string;
            /** @constant */
            type: "destroyed";
            thing: string;
            place: string;
        };
        Disarm: {
            n: number;
            text: string;
            /** @constant */
            type: "disarm";
            seat: number;
            place: string;
        };
        Discard: {
            n: number;
            text: string;
            /** @constant */
            type: "discard";
            seat: number;
            card: string;
        };
        Disintegrate: {
            n: number;
            text: string;
            /** @constant */
            type: "disintegrate";
            seat: number;
            thing: string;
        };
        Draw: {
            n: number;
            text: string;
            /** @constant */
            type: "draw";
            seat: number;
            card: string;
            top: string | null;
        };
        DrawTwo: {
            n: number;
            text: string;
            /** @constant */
            type: "draw-two";
            seat: number;
            deck: string;
        };
        DropCargo: {
            n: number;
            text: string;
            /** @constant */
            type: "drop-cargo";
            seat: number;
            letter: string;
        };
        EliteFalls: {
            n: number;
            text: string;
            /** @constant */
            type: "elite-falls";
            seat: number;
        };
        EliteMoves: {
            n: number;
            text: string;
            /** @constant */
            type: "elite-moves";
            place: string;
        };
        EliteNumbers: {
            damage: number;
            hits: number;
            calm: number;
            reward: {
                [key: string]: number;
            };
        };
        EliteStrikes: {
            n: number;
            text: string;
            /** @constant */
            type: "elite-strikes";
            seat: number;
        };
        EliteView: {
            at: string;
            hits: number;
        };
        EnterHull: {
            n: number;
            text: string;
            /** @constant */
            type: "enter-hull";
            seat: number;
            place: string;
        };
        Equip: {
            n: number;
            text: string;
            /** @constant */
            type: "equip";
            seat: number;
            item: string;
            slot: number;
            covered: string | null;
        };
        EventFace: {
            name: string;
            text: string;
            rule: string;
            calm: boolean;
            ships: number[];
            core: string;
            pressure: number;
            produce: string[];
            flip: string[];
            spawn: string;
            hatch: string;
        };
        Explode: {
            n: number;
            text: string;
            /** @constant */
            type: "explode";
            place: string;
        };
        FillSlot: {
            n: number;
            text: string;
            /** @constant */
            type: "fill-slot";
            seat: number;
            colour: string;
        };
        Flip: {
            n: number;
            text: string;
            /** @constant */
            type: "flip";
            place: string;
            side: string;
        };
        Force: {
            n: number;
            text: string;
            /** @constant */
            type: "force";
            seat: number;
        };
        FreeBoost: {
            n: number;
            text: string;
            /** @constant */
            type: "free-boost";
            seat: number;
        };
        GameOver: {
            n: number;
            text: string;
            /** @constant */
            type: "game-over";
        };
        Hail: {
            n: number;
            text: string;
            /** @constant */
            type: "hail";
            seat: number;
            ship: string;
        };
        Hatch: {
            n: number;
            text: string;
            /** @constant */
            type: "hatch";
            open: boolean;
        };
        HatchFace: {
            name: string;
            text: string;
            rule: string;
            action: string;
            gain: {
                [key: string]: number;
            };
            on_top: {
                [key: string]: number;
            };
        };
        HatchView: {
            tile: string;
            open: boolean;
            blocked: boolean;
        };
        ItemBoardNumbers: {
            pictures: {
                [key: string]: number;
            }[];
        };
        ItemFace: {
            name: string;
            text: string;
            rule: string;
            advanced: boolean;
            cost: {
                [key: string]: number;
            };
            points: number;
        };
        ItemWorks: {
            n: number;
            text: string;
            /** @constant */
            type: "item-works";
            seat: number;
            item: string;
        };
        Keep: {
            n: number;
            text: string;
            /** @constant */
            type: "keep";
            seat: number;
            card: string;
        };
        Laser: {
            n: number;
            text: string;
            /** @constant */
            type: "laser";
            place: string;
            seat: number;
        };
        LaserAlphabot: {
            n: number;
            text: string;
            /** @constant */
            type: "laser-alphabot";
            place: string;
        };
        Leave: {
            n: number;
            text: string;
            /** @constant */
            type: "leave";
            seat: number;
            count: number;
            resource: string;
        };
        LetterFace: {
            step: number;
            limit: number;
            stresses: string;
            text: string;
        };
        Load: {
            n: number;
            text: string;
            /** @constant */
            type: "load";
            seat: number;
            count: number;
            goods: string;
            tank: string | null;
        };
        LockFace: {
            name: string;
            text: string;
            rule: string;
            places: string[];
            pathways: string[][];
        };
        LockOpens: {
            n: number;
            text: string;
            /** @constant */
            type: "lock-opens";
            lock: string;
        };
        Look: {
            n: number;
            text: string;
            /** @constant */
            type: "look";
            seat: number;
            deck: string;
            card?: string;
        };
        Loot: {
            n: number;
            text: string;
            /** @constant */
            type: "loot";
            thing: string;
            source: string;
            resource: string;
        };
        Markers: {
            n: number;
            text: string;
            /** @constant */
            type: "markers";
            seat: number;
            count: number;
        };
        Melt: {
            n: number;
            text: string;
            /** @constant */
            type: "melt";
            seat: number;
            resources: number;
            tank: string;
            bonus: number;
        };
        Mine: {
            n: number;
            text: string;
            /** @constant */
            type: "mine";
            seat: number;
            place: string;
            resource?: string;
        };
        Missed: {
            n: number;
            text: string;
            /** @constant */
            type: "missed";
            ship: string;
        };
        Move: {
            n: number;
            text: string;
            /** @enum {string} */
            type: "move" | "pass";
            seat: number;
            start: string;
            place: string;
            path: string[];
            forced: boolean;
        };
        NewHatch: {
            n: number;
            text: string;
            /** @constant */
            type: "new-hatch";
            hatch: string;
        };
        NoDelivery: {
            n: number;
            text: string;
            /** @constant */
            type: "no-delivery";
            seat: number;
        };
        NoRoom: {
            n: number;
            text: string;
            /** @constant */
            type: "no-room";
            seat: number;
            goods: string;
            count: number;
        };
        Numbers: {
            betabot: components["schemas"]["BetabotNumbers"];
            alphabot: components["schemas"]["AlphabotNumbers"];
            deliveries: components["schemas"]["DeliveryNumbers"];
            scoring: components["schemas"]["ScoringNumbers"];
            belt: components["schemas"]["BeltNumbers"];
            elite: components["schemas"]["EliteNumbers"];
            item_board: components["schemas"]["ItemBoardNumbers"];
        };
        ObjectiveFace: {
            name: string;
            text: string;
            rule: string;
            ship: string;
            lines: components["schemas"]["ObjectiveLineFace"][];
            most: number;
        };
        ObjectiveLineFace: {
            takes: string[];
            up_to: number;
            points: number;
            text: string;
        };
        Offer: {
            n: number;
            text: string;
            /** @constant */
            type: "offer";
            item: string;
        };
        OfferFace: {
            gain: {
                [key: string]: number;
            };
            text: string;
            cost: {
                [key: string]: number;
            };
        };
        OfferView: {
            cost: {
                [key: string]: number;
            };
            gain: {
                [key: string]: number;
            };
        };
        OffersView: {
            standby: string | null;
            server: (string | null)[];
            board: (string | null)[];
            loose: string[][];
            prices: {
                [key: string]: components["schemas"]["Price"];
            };
        };
        OpenBox: {
            n: number;
            text: string;
            /** @constant */
            type: "open-box";
            seat: number;
            place: string;
            box: string;
        };
        Order: {
            n: number;
            text: string;
            /** @constant */
            type: "order";
            order: number[];
        };
        PartPlan: {
            needs: {
                [key: string]: number;
            };
            lacks: {
                [key: string]: number;
            };
            points: number;
            filled: boolean;
        };
        Pay: {
            n: number;
            text: string;
            /** @constant */
            type: "pay";
            seat: number;
            count: number;
            resource: string;
            tank: string;
        };
        PayBattery: {
            n: number;
            text: string;
            /** @constant */
            type: "pay-battery";
            seat: number;
            colour: string;
        };
        PendingView: {
            next: number;
            steps: components["schemas"]["StepView"][];
            agenda?: components["schemas"]["TaskView"][];
            turn: components["schemas"]["TurnView"] | null;
            bill: {
                [key: string]: number;
            };
            cargo: string[];
            shifted: components["schemas"]["Shifted"][];
        };
        Phase: {
            n: number;
            text: string;
            /** @constant */
            type: "phase";
            phase: string;
        };
        PickUp: {
            n: number;
            text: string;
            /** @constant */
            type: "pick-up";
            seat: number;
            resource: string;
            place: string;
        };
        PlaceFace: {
            name: string;
            text: string;
            rule: string;
            /** @enum {string} */
            kind: "core" | "main" | "manual" | "automatic" | "tunnel" | "extraction" | "production" | "combat" | "entry" | "hatch" | "hull";
            sector: number | null;
            room: number | null;
            position?: number;
            row?: number;
            column?: number;
        };
        Points: {
            n: number;
            text: string;
            /** @constant */
            type: "points";
            seat: number;
            points: number;
        };
        Pressure: {
            n: number;
            text: string;
            /** @constant */
            type: "pressure";
            pressure: number;
        };
        Price: {
            cost: {
                [key: string]: number;
            };
            discount: number;
        };
        Printed: {
            id: string;
            name: string;
            text: string;
        };
        Produce: {
            n: number;
            text: string;
            /** @constant */
            type: "produce";
            seat: number;
            place: string;
            offer: number;
        };
        Produced: {
            n: number;
            text: string;
            /** @constant */
            type: "produced";
            resource: string;
            source: string;
        };
        Program: {
            n: number;
            text: string;
            /** @constant */
            type: "program";
            seat: number;
            card: string;
            slot: number;
        };
        Programmed: {
            n: number;
            text: string;
            /** @constant */
            type: "programmed";
            seat: number;
            cards: number;
        };
        Ready: {
            n: number;
            text: string;
            /** @constant */
            type: "ready";
            seat: number;
        };
        Release: {
            n: number;
            text: string;
            /** @constant */
            type: "release";
            seat: number;
            thing: string;
        };
        Repair: {
            n: number;
            text: string;
            /** @constant */
            type: "repair";
            seat: number;
        };
        Reveal: {
            n: number;
            text: string;
            /** @constant */
            type: "reveal";
            seat: number;
            card: string;
            slot: number;
        };
        Rob: {
            n: number;
            text: string;
            /** @constant */
            type: "rob";
            seat: number;
            thing: string;
            place: string;
            goods: string;
        };
        Round: {
            n: number;
            text: string;
            /** @constant */
            type: "round";
            round: number;
            event: string;
        };
        Score: {
            n: number;
            text: string;
            /** @constant */
            type: "score";
            seat: number;
            points: number;
            secondary: string;
        };
        ScoreLine: {
            source: string;
            label: string;
            points: number;
        };
        ScoringNumbers: {
            shields_per_point: number;
            both_parts: number;
            alphabot: number;
        };
        Scrap: {
            n: number;
            text: string;
            /** @constant */
            type: "scrap";
            seat: number;
            thing: string;
            offer: number;
        };
        Secondary: {
            n: number;
            text: string;
            /** @constant */
            type: "secondary";
            seat: number;
            secondary: string;
        };
        SecondaryFace: {
            name: string;
            text: string;
            rule: string;
            parts: components["schemas"]["SecondaryPartFace"][];
        };
        SecondaryPartFace: {
            needs: {
                [key: string]: number;
            };
            points: number;
            text: string;
        };
        SecondaryPlan: {
            id: string;
            points: number;
            parts: components["schemas"]["PartPlan"][];
        };
        ServerDraw: {
            n: number;
            text: string;
            /** @constant */
            type: "server-draw";
            seat: number;
        };
        Shields: {
            n: number;
            text: string;
            /** @constant */
            type: "shields";
            seat: number;
            shields: number;
            total: number;
        };
        Shift: {
            n: number;
            text: string;
            /** @constant */
            type: "shift";
            seat: number;
            resource: string;
            from_tank: string;
            tank: string;
        };
        Shifted: {
            tank: string;
            resource: string;
        };
        Ship: {
            n: number;
            text: string;
            /** @constant */
            type: "ship";
            ship: string;
            step: number;
            letter: string | null;
        };
        ShipBack: {
            n: number;
            text: string;
            /** @constant */
            type: "ship-back";
            ship: string;
            step: number;
        };
        ShipFace: {
            name: string;
            text: string;
            rule: string;
            length: number;
            demands: number;
            letters: {
                [key: string]: components["schemas"]["LetterFace"];
            };
        };
        ShipPlan: {
            ship: string;
            objective: string;
            demands: number;
            cargo: components["schemas"]["CargoPlan"];
            letters: components["schemas"]["Window"][];
        };
        ShipView: {
            step: number;
            demands: number;
            objective: string;
            letter: string | null;
            gone: boolean;
            markers: {
                [key: string]: number | null;
            };
        };
        SlotBattery: {
            n: number;
            text: string;
            /** @constant */
            type: "slot-battery";
            seat: number;
            colour: string;
            position: number;
        };
        Spawn: {
            n: number;
            text: string;
            /** @constant */
            type: "spawn";
            thing: string;
            place: string | null;
        };
        Spread: {
            n: number;
            text: string;
            /** @constant */
            type: "spread";
            start: string;
            thing: string;
            place: string | null;
        };
        Steal: {
            n: number;
            text: string;
            /** @constant */
            type: "steal";
            place: string;
            resource: string;
            seat: number;
            tank: string;
        };
        Steer: {
            n: number;
            text: string;
            /** @constant */
            type: "steer";
            heading: string;
        };
        StepView: {
            kind: string;
            seat: number;
            what?: string;
            drawn?: string[];
            count?: number;
            source?: string;
        };
        Store: {
            n: number;
            text: string;
            /** @constant */
            type: "store";
            seat: number;
            count: number;
            resource: string;
            tank: string;
        };
        Stress: {
            n: number;
            text: string;
            /** @constant */
            type: "stress";
            seat: number;
            count: number;
            total: number;
        };
        Strike: {
            n: number;
            text: string;
            /** @constant */
            type: "strike";
            seat: number;
            thing: string;
            place: string;
        };
        Surface: {
            n: number;
            text: string;
            /** @constant */
            type: "surface";
            place: string;
        };
        Take: {
            n: number;
            text: string;
            /** @constant */
            type: "take";
            seat: number;
            resource: string;
        };
        TakeBack: {
            n: number;
            text: string;
            /** @constant */
            type: "take-back";
            seat: number;
            slot: number;
            card?: string;
        };
        Talk: {
            n: number;
            text: string;
            /** @constant */
            type: "talk";
            seat: number;
        };
        TaskView: {
            ability: string;
            holder: number;
            leads: boolean;
            option: number | null;
            times: number;
            place: number;
            rival: number | null;
            actor: number | null;
            left: number;
            waiting: number[];
            seat: number | null;
            other: number | null;
            subject: string;
            amount: number;
        };
        TermFace: {
            name: string;
            text: string;
            rule: string;
            size?: number;
        };
        Thing: {
            name: string;
            text: string;
            rule: string;
        };
        TurnView: {
            card: string;
            doing: string;
            uses: number;
            boosted: boolean;
            captive_used: boolean;
            picking_up?: boolean;
            origin: string;
            spent: number;
            pace: number;
            station: string | null;
        };
        Unlock: {
            n: number;
            text: string;
            /** @constant */
            type: "unlock";
            place: string;
        };
        UsageData: {
            turn?: {
                [key: string]: number;
            };
            round?: {
                [key: string]: number;
            };
            game?: {
                [key: string]: number;
            };
            lasting?: string[];
        };
        UseCaptive: {
            n: number;
            text: string;
            /** @constant */
            type: "use-captive";
            seat: number;
            thing: string;
            hold: number;
        };
        UsedUp: {
            n: number;
            text: string;
            /** @constant */
            type: "used-up";
            seat: number;
            card: string;
        };
        VaultFace: {
            name: string;
            text: string;
            rule: string;
            colour: string | null;
            sells_items: boolean;
            pictures: {
                [key: string]: number;
            };
            front: components["schemas"]["VaultSideFace"];
            back: components["schemas"]["VaultSideFace"];
        };
        VaultSideFace: {
            yields: components["schemas"]["YieldFace"][];
            offers: components["schemas"]["OfferFace"][];
        };
        VaultView: {
            yield: {
                [key: string]: number;
            } | null;
            flipped: boolean;
            loose: string[];
            offers: components["schemas"]["OfferView"][];
            blocked: boolean;
        };
        Waive: {
            n: number;
            text: string;
            /** @constant */
            type: "waive";
            seat: number;
            goods: string;
        };
        Walk: {
            n: number;
            text: string;
            /** @constant */
            type: "walk";
            thing: string;
            start: string;
            place: string;
        };
        Window: {
            letter: string;
            sector: number;
            limit: number;
            /** @enum {string} */
            status: "coming" | "now" | "passed" | "taken" | "closed";
            rounds: components["schemas"]["Arrival"] | null;
            chances: components["schemas"]["Chance"][];
            manual: components["schemas"]["Approach"];
            automatic: components["schemas"]["Approach"];
            checklist: components["schemas"]["Check"][];
            lacks: string[];
            text: string;
        };
        WorkHatch: {
            n: number;
            text: string;
            /** @constant */
            type: "work-hatch";
            seat: number;
            hatch: string;
        };
        YieldFace: {
            gain: {
                [key: string]: number;
            };
            text: string;
        };
        Zap: {
            n: number;
            text: string;
            /** @constant */
            type: "zap";
            seat: number;
            other: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Aids = components['schemas']['Aids'];
export type Components = components['schemas']['Components'];
export type Detail = components['schemas']['Detail'];
export type Event = components['schemas']['Event'];
export type View = components['schemas']['View'];
export type Ability = components['schemas']['Ability'];
export type Activate = components['schemas']['Activate'];
export type AiCard = components['schemas']['AiCard'];
export type AiCardFace = components['schemas']['AiCardFace'];
export type AiMarker = components['schemas']['AiMarker'];
export type AlphabotBattery = components['schemas']['AlphabotBattery'];
export type AlphabotBox = components['schemas']['AlphabotBox'];
export type AlphabotDamage = components['schemas']['AlphabotDamage'];
export type AlphabotNumbers = components['schemas']['AlphabotNumbers'];
export type AlphabotPays = components['schemas']['AlphabotPays'];
export type AlphabotShields = components['schemas']['AlphabotShields'];
export type AlphabotStep = components['schemas']['AlphabotStep'];
export type AlphabotStores = components['schemas']['AlphabotStores'];
export type AlphabotVault = components['schemas']['AlphabotVault'];
export type AlphabotView = components['schemas']['AlphabotView'];
export type Approach = components['schemas']['Approach'];
export type Arm = components['schemas']['Arm'];
export type ArmsItself = components['schemas']['ArmsItself'];
export type Arrival = components['schemas']['Arrival'];
export type Attack = components['schemas']['Attack'];
export type AttackAlphabot = components['schemas']['AttackAlphabot'];
export type AttackBetabot = components['schemas']['AttackBetabot'];
export type Battery = components['schemas']['Battery'];
export type BatteryLost = components['schemas']['BatteryLost'];
export type BeltNumbers = components['schemas']['BeltNumbers'];
export type BeltSpace = components['schemas']['BeltSpace'];
export type BetabotNumbers = components['schemas']['BetabotNumbers'];
export type BetabotView = components['schemas']['BetabotView'];
export type Boost = components['schemas']['Boost'];
export type BoxCard = components['schemas']['BoxCard'];
export type BoxFace = components['schemas']['BoxFace'];
export type Bury = components['schemas']['Bury'];
export type Buy = components['schemas']['Buy'];
export type Calm = components['schemas']['Calm'];
export type Capture = components['schemas']['Capture'];
export type CardFace = components['schemas']['CardFace'];
export type CargoCard = components['schemas']['CargoCard'];
export type CargoLine = components['schemas']['CargoLine'];
export type CargoPlan = components['schemas']['CargoPlan'];
export type Carried = components['schemas']['Carried'];
export type Chance = components['schemas']['Chance'];
export type Check = components['schemas']['Check'];
export type Choose = components['schemas']['Choose'];
export type Compare = components['schemas']['Compare'];
export type ControlAiCard = components['schemas']['ControlAiCard'];
export type ControlSteer = components['schemas']['ControlSteer'];
export type Convert = components['schemas']['Convert'];
export type CoreFace = components['schemas']['CoreFace'];
export type CoreFlips = components['schemas']['CoreFlips'];
export type CoreSide = components['schemas']['CoreSide'];
export type CoreTurns = components['schemas']['CoreTurns'];
export type CoreView = components['schemas']['CoreView'];
export type CylindroidView = components['schemas']['CylindroidView'];
export type Damage = components['schemas']['Damage'];
export type Deal = components['schemas']['Deal'];
export type DeckView = components['schemas']['DeckView'];
export type Deliver = components['schemas']['Deliver'];
export type DeliverAlphabot = components['schemas']['DeliverAlphabot'];
export type DeliveryNumbers = components['schemas']['DeliveryNumbers'];
export type DeliveryView = components['schemas']['DeliveryView'];
export type Destroyed = components['schemas']['Destroyed'];
export type Disarm = components['schemas']['Disarm'];
export type Discard = components['schemas']['Discard'];
export type Disintegrate = components['schemas']['Disintegrate'];
export type Draw = components['schemas']['Draw'];
export type DrawTwo = components['schemas']['DrawTwo'];
export type DropCargo = components['schemas']['DropCargo'];
export type EliteFalls = components['schemas']['EliteFalls'];
export type EliteMoves = components['schemas']['EliteMoves'];
export type EliteNumbers = components['schemas']['EliteNumbers'];
export type EliteStrikes = components['schemas']['EliteStrikes'];
export type EliteView = components['schemas']['EliteView'];
export type EnterHull = components['schemas']['EnterHull'];
export type Equip = components['schemas']['Equip'];
export type EventFace = components['schemas']['EventFace'];
export type Explode = components['schemas']['Explode'];
export type FillSlot = components['schemas']['FillSlot'];
export type Flip = components['schemas']['Flip'];
export type Force = components['schemas']['Force'];
export type FreeBoost = components['schemas']['FreeBoost'];
export type GameOver = components['schemas']['GameOver'];
export type Hail = components['schemas']['Hail'];
export type Hatch = components['schemas']['Hatch'];
export type HatchFace = components['schemas']['HatchFace'];
export type HatchView = components['schemas']['HatchView'];
export type ItemBoardNumbers = components['schemas']['ItemBoardNumbers'];
export type ItemFace = components['schemas']['ItemFace'];
export type ItemWorks = components['schemas']['ItemWorks'];
export type Keep = components['schemas']['Keep'];
export type Laser = components['schemas']['Laser'];
export type LaserAlphabot = components['schemas']['LaserAlphabot'];
export type Leave = components['schemas']['Leave'];
export type LetterFace = components['schemas']['LetterFace'];
export type Load = components['schemas']['Load'];
export type LockFace = components['schemas']['LockFace'];
export type LockOpens = components['schemas']['LockOpens'];
export type Look = components['schemas']['Look'];
export type Loot = components['schemas']['Loot'];
export type Markers = components['schemas']['Markers'];
export type Melt = components['schemas']['Melt'];
export type Mine = components['schemas']['Mine'];
export type Missed = components['schemas']['Missed'];
export type Move = components['schemas']['Move'];
export type NewHatch = components['schemas']['NewHatch'];
export type NoDelivery = components['schemas']['NoDelivery'];
export type NoRoom = components['schemas']['NoRoom'];
export type Numbers = components['schemas']['Numbers'];
export type ObjectiveFace = components['schemas']['ObjectiveFace'];
export type ObjectiveLineFace = components['schemas']['ObjectiveLineFace'];
export type Offer = components['schemas']['Offer'];
export type OfferFace = components['schemas']['OfferFace'];
export type OfferView = components['schemas']['OfferView'];
export type OffersView = components['schemas']['OffersView'];
export type OpenBox = components['schemas']['OpenBox'];
export type Order = components['schemas']['Order'];
export type PartPlan = components['schemas']['PartPlan'];
export type Pay = components['schemas']['Pay'];
export type PayBattery = components['schemas']['PayBattery'];
export type PendingView = components['schemas']['PendingView'];
export type Phase = components['schemas']['Phase'];
export type PickUp = components['schemas']['PickUp'];
export type PlaceFace = components['schemas']['PlaceFace'];
export type Points = components['schemas']['Points'];
export type Pressure = components['schemas']['Pressure'];
export type Price = components['schemas']['Price'];
export type Printed = components['schemas']['Printed'];
export type Produce = components['schemas']['Produce'];
export type Produced = components['schemas']['Produced'];
export type Program = components['schemas']['Program'];
export type Programmed = components['schemas']['Programmed'];
export type Ready = components['schemas']['Ready'];
export type Release = components['schemas']['Release'];
export type Repair = components['schemas']['Repair'];
export type Reveal = components['schemas']['Reveal'];
export type Rob = components['schemas']['Rob'];
export type Round = components['schemas']['Round'];
export type Score = components['schemas']['Score'];
export type ScoreLine = components['schemas']['ScoreLine'];
export type ScoringNumbers = components['schemas']['ScoringNumbers'];
export type Scrap = components['schemas']['Scrap'];
export type Secondary = components['schemas']['Secondary'];
export type SecondaryFace = components['schemas']['SecondaryFace'];
export type SecondaryPartFace = components['schemas']['SecondaryPartFace'];
export type SecondaryPlan = components['schemas']['SecondaryPlan'];
export type ServerDraw = components['schemas']['ServerDraw'];
export type Shields = components['schemas']['Shields'];
export type Shift = components['schemas']['Shift'];
export type Shifted = components['schemas']['Shifted'];
export type Ship = components['schemas']['Ship'];
export type ShipBack = components['schemas']['ShipBack'];
export type ShipFace = components['schemas']['ShipFace'];
export type ShipPlan = components['schemas']['ShipPlan'];
export type ShipView = components['schemas']['ShipView'];
export type SlotBattery = components['schemas']['SlotBattery'];
export type Spawn = components['schemas']['Spawn'];
export type Spread = components['schemas']['Spread'];
export type Steal = components['schemas']['Steal'];
export type Steer = components['schemas']['Steer'];
export type StepView = components['schemas']['StepView'];
export type Store = components['schemas']['Store'];
export type Stress = components['schemas']['Stress'];
export type Strike = components['schemas']['Strike'];
export type Surface = components['schemas']['Surface'];
export type Take = components['schemas']['Take'];
export type TakeBack = components['schemas']['TakeBack'];
export type Talk = components['schemas']['Talk'];
export type TaskView = components['schemas']['TaskView'];
export type TermFace = components['schemas']['TermFace'];
export type Thing = components['schemas']['Thing'];
export type TurnView = components['schemas']['TurnView'];
export type Unlock = components['schemas']['Unlock'];
export type UsageData = components['schemas']['UsageData'];
export type UseCaptive = components['schemas']['UseCaptive'];
export type UsedUp = components['schemas']['UsedUp'];
export type VaultFace = components['schemas']['VaultFace'];
export type VaultSideFace = components['schemas']['VaultSideFace'];
export type VaultView = components['schemas']['VaultView'];
export type Waive = components['schemas']['Waive'];
export type Walk = components['schemas']['Walk'];
export type Window = components['schemas']['Window'];
export type WorkHatch = components['schemas']['WorkHatch'];
export type YieldFace = components['schemas']['YieldFace'];
export type Zap = components['schemas']['Zap'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
