use recreo::snakes::{Board, Ending, Jump, Move, Rules};

use super::plural;
use crate::old::lang::Lang;
use crate::old::play::snakes::{Setup, Token};

#[derive(Clone, Copy)]
pub struct SnakesText(pub Lang);

impl SnakesText {
    phrases! {
        player(number: usize) = "Player {number}" | "Jugador {number}";
        computer = "Computer" | "Computadora";
        players = "Players" | "Jugadores";
        token = "Token" | "Ficha";
        square = "Square" | "Casilla";
        start = "Start" | "Salida";
        finish = "Finish" | "Llegada";
        die = "Die" | "Dado";
        round = "Round" | "Turno";
        rounds_played = "Rounds played" | "Turnos jugados";
        wins = "Wins:" | "Victorias:";
        ties(count: u64) = "Ties: {count}" | "Empates: {count}";
        tie = "Tie" | "Empate";
        chance = "Chance to win" | "Probabilidad de ganar";
        show_chances = "Show each player’s exact chance" | "Mostrar la probabilidad exacta de cada jugador";

        roll = "Roll the die" | "Lanzar el dado";
        roll_for(name: &str) = "Roll for {name}" | "Lanza {name}";
        game_over = "Game over" | "Fin de la partida";
        toss_pending = "A coin toss decides who starts." | "Una moneda decide quién empieza.";
        draw_pending = "A draw decides who starts." | "Un sorteo decide quién empieza.";
        starts(name: &str) = "{name} starts." | "Empieza {name}.";
        winner(name: &str) = "{name} wins!" | "¡Gana {name}!";
        tied = "It’s a tie!" | "¡Empate!";
        well_played = "Well played, everyone." | "¡Todos jugaron muy bien!";
        rematch = "Rematch" | "Revancha";
        restart_warning = "Everyone goes back to the start. The tally of wins is kept."
            | "Todos vuelven a la salida. La cuenta de victorias se mantiene.";
        play_out = "Play it out" | "Jugar hasta el final";
        play_out_about = "The rest of the game plays by itself." | "La partida sigue sola hasta terminar.";

        moves = "Moves" | "Jugadas";
        no_moves = "Each roll will be listed here." | "Aquí se anotará cada lanzamiento.";
        who = "Player" | "Jugador";
        type_rolls = "Use a real die" | "Usar un dado de verdad";
        rolls = "Rolls, in order of play (like 3 5 1 6)" | "Lanzamientos, en orden de juego (como 3 5 1 6)";
        who_starts = "Who starts" | "Quién empieza";
        play_rolls = "Play these rolls" | "Jugar estos lanzamientos";
        no_rolls = "Type at least one roll, from 1 to 6." | "Escribe al menos un lanzamiento, del 1 al 6.";
        draws_starter = "Draw who starts" | "Sortear quién empieza";

        board = "Board" | "Tablero";
        own_board = "Your board" | "Tu tablero";
        ending = "Ending" | "Final";
        ladders = "Ladders" | "Escaleras";
        snakes = "Snakes" | "Serpientes";
        editor = "Board editor" | "Editor de tableros";
        size = "Size" | "Tamaño";
        listing = "The board as a list (like 8:4-7,19-16)" | "El tablero como lista (como 8:4-7,19-16)";
        start_from = "Start from" | "Partir de";
        empty_board = "Empty" | "Vacío";
        replace = "Replace the board" | "Reemplazar el tablero";
        replace_board = "The board in the editor will be replaced." | "Se reemplazará el tablero del editor.";
        pick_start = "Tap where a ladder or a snake starts. To remove one, tap its starting square."
            | "Toca la casilla donde empieza una escalera o una serpiente. Para quitar una, toca su casilla de inicio.";
        pick_end(from: u32) = "From {from}: tap a higher square for a ladder, or a lower one for a snake."
            | "Desde la {from}: toca una casilla mayor para una escalera, o una menor para una serpiente.";
        play_board = "Play this board" | "Jugar en este tablero";

        rules = "Take turns to roll the die and move that many squares. A six earns no second roll, and tokens can share a square.\n\
            Land at the foot of a ladder and you climb it. Land on a snake’s head and you slide down."
            | "Por turnos, lanza el dado y avanza esa cantidad de casillas. Un seis no da otro lanzamiento, y las fichas pueden compartir casilla.\n\
            Si caes al pie de una escalera, subes. Si caes en la cabeza de una serpiente, bajas.";
    }

    pub fn name(self, setup: &Setup, seat: usize) -> String {
        let player = &setup.players[seat];
        match player.name.as_str() {
            "" if player.is_computer => format!("{} {}", self.computer(), seat + 1),
            "" => self.player(seat + 1),
            name => name.into(),
        }
    }

    pub fn token_name(self, token: Token) -> &'static str {
        match token {
            Token::Circle => pick!(self, "Circle", "Círculo"),
            Token::Square => pick!(self, "Square", "Cuadrado"),
            Token::Triangle => pick!(self, "Triangle", "Triángulo"),
            Token::Star => pick!(self, "Star", "Estrella"),
            Token::Heart => pick!(self, "Heart", "Corazón"),
            Token::Diamond => pick!(self, "Diamond", "Rombo"),
        }
    }

    pub fn board_name(self, board: &Board) -> String {
        let kind = match board.to_string().as_str() {
            "classroom" => pick!(self, "Classroom", "De aula"),
            "classic" => pick!(self, "Classic", "Clásico"),
            _ => pick!(self, "Custom", "A medida"),
        };
        format!("{kind} {0}×{0}", board.side())
    }

    pub fn ending_name(self, ending: Ending) -> &'static str {
        match ending {
            Ending::Round => pick!(self, "Finish the round", "Se completa el turno"),
            Ending::All => pick!(self, "Everyone arrives", "Llegan todos"),
            Ending::First => pick!(self, "First to arrive", "Gana quien llega primero"),
            Ending::Exact => pick!(self, "Exact roll", "Llegada exacta"),
            Ending::Bounce => pick!(self, "Bounce back", "Con rebote"),
        }
    }

    pub fn ending_rule(self, ending: Ending) -> &'static str {
        match ending {
            Ending::Round => pick!(
                self,
                "When someone arrives, the round is finished so that all have rolled as often. Whoever got furthest wins.",
                "Cuando alguien llega, se completa el turno para que todos lancen las mismas veces. Gana quien llegó más lejos."
            ),
            Ending::All => pick!(
                self,
                "Everyone keeps rolling, past the goal too, until the last one arrives. Whoever got furthest wins. Classroom board only.",
                "Todos siguen lanzando, incluso pasada la llegada, hasta que llega el último. Gana quien llegó más lejos. Solo en el tablero de aula."
            ),
            Ending::First => pick!(
                self,
                "The first to reach or pass the goal wins at once.",
                "El primero que alcanza o pasa la llegada gana de inmediato."
            ),
            Ending::Exact => pick!(
                self,
                "You must land exactly on the goal. If you roll too much, you stay where you are.",
                "Hay que caer justo en la llegada. Si sacas de más, te quedas donde estás."
            ),
            Ending::Bounce => pick!(
                self,
                "You must land exactly on the goal. If you roll too much, you count the rest backwards.",
                "Hay que caer justo en la llegada. Si sacas de más, retrocedes lo que sobra."
            ),
        }
    }

    pub fn tell(self, name: &str, step: &Move, rules: &Rules) -> String {
        let Move { from, landed, to, .. } = *step;
        let (face, goal) = (step.roll.face(), rules.board().goal());
        let fell_short = landed < from + u32::from(face);
        let lands = if fell_short {
            pick!(self, "bounces back to", "rebota a la")
        } else {
            pick!(self, "lands on", "cae en la")
        };
        if fell_short && rules.ending() == Ending::Exact {
            say!(
                self,
                "{name} rolls {face}, too many, and stays on {from}."
                    | "{name} saca {face}, se pasa y se queda en la {from}."
            )
        } else if to > landed {
            say!(
                self,
                "{name} rolls {face}, {lands} {landed} and climbs to {to}."
                    | "{name} saca {face}, {lands} {landed} y sube a la {to}."
            )
        } else if to < landed {
            say!(
                self,
                "{name} rolls {face}, {lands} {landed} and slides to {to}."
                    | "{name} saca {face}, {lands} {landed} y baja a la {to}."
            )
        } else if from < goal && to >= goal {
            say!(
                self,
                "{name} rolls {face} and arrives, on {to}."
                    | "{name} saca {face} y alcanza la llegada, en la {to}."
            )
        } else {
            say!(self, "{name} rolls {face} and {lands} {to}." | "{name} saca {face} y {lands} {to}.")
        }
    }

    /// Why the game goes on though someone has arrived.
    pub fn still_to_roll(self, names: &[String]) -> String {
        let verb = plural(names.len(), pick!(self, ["has", "have"], ["le", "les"]));
        let names = match names {
            [others @ .., last] if !others.is_empty() => {
                format!("{} {} {last}", others.join(", "), pick!(self, "and", spanish_and(last)))
            }
            _ => names.concat(),
        };
        say!(self, "{names} still {verb} a roll." | "A {names} aún {verb} queda un lanzamiento.")
    }

    pub fn jump(self, Jump { from, to }: Jump) -> String {
        if to > from {
            say!(self, "Square {from}, ladder to {to}" | "Casilla {from}, escalera a la {to}")
        } else {
            say!(self, "Square {from}, snake to {to}" | "Casilla {from}, serpiente a la {to}")
        }
    }
}

/// “Y” becomes “e” before the sound of an i: Ana e Inés, but Ana y Hierro.
fn spanish_and(next: &str) -> &'static str {
    match next.trim_start_matches(['H', 'h']).strip_prefix(['I', 'i', 'Í', 'í']) {
        Some(rest) if !rest.starts_with(['a', 'e', 'o', 'u']) => "e",
        _ => "y",
    }
}
