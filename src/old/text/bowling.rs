use recreo::bowling::{Frame, Game, Mark};
use recreo::input::Name;

use super::plural;
use crate::old::lang::Lang;

#[derive(Clone, Copy)]
pub struct BowlingText(pub Lang);

impl BowlingText {
    phrases! {
        total = "Total" | "Total";
        best = "Best possible" | "Máximo posible";
        playing = "In play" | "En juego";
        finished = "Finished" | "Terminada";
        series = "Series" | "Serie";
        with_handicap(pins: u16, total: u16) = "Handicap +{pins} = {total}" | "Hándicap +{pins} = {total}";
        place(place: usize) = "Place {place}" | "Lugar {place}";
        stale = "Last good card" | "Última planilla válida";
        scorecard(name: &str) = "Scorecard of {name}" | "Planilla de {name}";
        frame(number: usize) = "Frame {number}" | "Frame {number}";
        running_total(total: u16) = "total {total}" | "total {total}";

        keypad = "Keypad" | "Teclado";
        deck = "Pin deck" | "Pinos";
        deck_hint = "Tap the pins that still stand" | "Toca los pinos que quedaron en pie";
        pin(number: u8) = "Pin {number} stands" | "Pino {number} en pie";
        enter = "Enter" | "Anotar";
        next_ball(frame: usize, ball: usize) = "Frame {frame}, ball {ball}" | "Frame {frame}, tiro {ball}";
        correcting(frame: usize, ball: usize) = "Correcting frame {frame}: what was ball {ball}?"
            | "Corrigiendo el frame {frame}: ¿cuál fue el tiro {ball}?";
        correct_ball(ball: usize, mark: &str) = "Correct ball {ball}: {mark}" | "Corregir el tiro {ball}: {mark}";
        skip = "Skip" | "Saltar";
        final_score(total: u16) = "Final score: {total}" | "Puntaje final: {total}";
        winner(name: &str, total: u16) = "{name} wins with {total}" | "Gana {name} con {total}";
        tie(total: u16) = "A tie at {total}. Well bowled!" | "Empate en {total}. ¡Bien jugado!";
        how_rare(total: u16) = "How rare is {total}?" | "¿Qué tan raro es un {total}?";

        line = "Type or paste a game, one bowler a line" | "Escribe o pega una partida, un jugador por línea";
        examples = "Examples" | "Ejemplos";
        example(total: u16) = "Example: {total}" | "Ejemplo: {total}";
        open_file = "Open a file" | "Abrir un archivo";
        next_game = "Next game" | "Siguiente partida";
        next_game_warning = "Not everyone has finished. The series will take the scores as they stand."
            | "No todos han terminado. La serie tomará los puntajes tal como están.";
        new_card = "New card" | "Nueva planilla";
        new_card_warning = "The bowlers, their series and any unfinished game will be cleared."
            | "Se borrarán los jugadores, su serie y las partidas sin terminar.";

        bowlers = "Bowlers" | "Jugadores";
        new_bowler = "New bowler" | "Nuevo jugador";
        add = "Add" | "Agregar";
        move_up(name: &str) = "Move {name} up" | "Subir a {name}";
        move_down(name: &str) = "Move {name} down" | "Bajar a {name}";
        remove(name: &str) = "Remove {name}" | "Quitar a {name}";
        remove_warning = "Their line will be taken off the card." | "Su línea saldrá de la planilla.";
        handicap = "Play with a handicap" | "Jugar con hándicap";
        handicap_about = "Each bowler gets this percentage of what their average lacks of the basis. Leave an average empty to take it from the history."
            | "Cada jugador recibe este porcentaje de lo que le falta a su promedio para llegar a la base. Deja el promedio vacío para tomarlo del historial.";
        basis = "Basis" | "Base";
        percent = "Percentage" | "Porcentaje";
        average = "Average" | "Promedio";
        average_of(name: &str) = "Average for {name}" | "Promedio de {name}";
        done = "Done" | "Listo";

        history = "History" | "Historial";
        history_title = "Bowling history" | "Historial de bowling";
        history_empty = "No games yet. A finished card comes here when the next one takes its place."
            | "Aún no hay partidas. Una planilla terminada llega aquí cuando otra toma su lugar.";
        cards = "Cards" | "Planillas";
        reopen = "Reopen" | "Reabrir";
        reopen_card(card: &str) = "Reopen: {card}" | "Reabrir: {card}";
        delete = "Delete" | "Eliminar";
        delete_card(card: &str) = "Delete: {card}" | "Eliminar: {card}";
        delete_warning = "This card will be deleted from the history for good."
            | "Esta planilla se eliminará del historial para siempre.";
        statistics = "Statistics" | "Estadísticas";
        bowler = "Bowler" | "Jugador";
        no_name = "No name" | "Sin nombre";
        date = "Date" | "Fecha";
        game = "Game" | "Partida";
        games = "Games" | "Partidas";
        score = "Score" | "Puntaje";
        scores = "Scores over time" | "Evolución del puntaje";
        marks = "Marks" | "Tiros";
        best_game = "Best game" | "Mejor partida";
        strike_rate = "Strikes" | "Strikes";
        spare_rate = "Spares" | "Spares";
        first_ball = "First-ball average" | "Promedio del primer tiro";
        out_of(made: u32, chances: u32) = "{made} of {chances}" | "{made} de {chances}";
        leaves = "Commonest leaves" | "Pinos que más quedan en pie";
        no_leaves = "Enter balls on the pin deck, and the commonest leaves will show here."
            | "Anota los tiros tocando los pinos, y aquí verás cuáles quedan en pie más seguido.";
        times = "Times" | "Veces";
        converted = "Converted" | "Con spare";
        rate = "Rate" | "Acierto";

        rules = "Ten frames, with up to two balls each at ten pins.\n\
            A strike (X) is worth 10 plus the next two balls, and a spare (/) 10 plus the next one. In the tenth frame, they earn those balls.\n\
            Write - for a miss, F for a foul and (8) for a split. Frames go between | and bonus balls after ||. Spaces, pin lists and spreadsheet rows work too, and a name goes before a colon.\n\
            Select a frame to see its sum, or a ball to correct it. On a keyboard, use 0 to 9, X, /, -, F and Backspace."
            | "Son diez frames, con hasta dos tiros cada uno contra diez pinos.\n\
            Un strike (X) vale 10 más los dos tiros siguientes, y un spare (/), 10 más el siguiente. En el décimo frame dan derecho a esos tiros.\n\
            Escribe - si no cae ninguno, F para una falta y (8) para un split. Los frames van entre | y los tiros extra después de ||. También sirven espacios, listas de pinos y filas de una hoja de cálculo; el nombre va antes de dos puntos.\n\
            Elige un frame para ver su suma, o un tiro para corregirlo. Con teclado, usa del 0 al 9, X, /, -, F y Retroceso.";
    }

    pub fn name(self, name: &Name, index: usize) -> String {
        let number = index + 1;
        if name.as_str().is_empty() {
            say!(self, "Bowler {number}" | "Jugador {number}")
        } else {
            name.as_str().into()
        }
    }

    /// A mark as it is said aloud.
    pub fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Strike => "Strike".into(),
            Mark::Spare => "Spare".into(),
            Mark::Miss => pick!(self, "Miss", "Ningún pino").into(),
            Mark::Foul => pick!(self, "Foul", "Falta").into(),
            Mark::Pins(pins) => {
                format!("{pins} {}", plural(pins.into(), pick!(self, ["pin", "pins"], ["pino", "pinos"])))
            }
            Mark::Split(pins) => format!("{}, split", self.mark(Mark::Pins(pins))),
        }
    }

    /// Why a frame is worth what it is: "Strike: 10 + 7 + 3 = 20".
    pub fn frame_sum(self, game: &Game, frame: &Frame) -> String {
        let throws = &game.throws()[frame.counted.clone()];
        let mut marks = throws.iter().take(frame.balls.len()).map(|throw| throw.mark());
        let cleared = marks.find(|mark| matches!(mark, Mark::Strike | Mark::Spare));
        let terms: Vec<String> = throws.iter().map(|throw| format!("{}", throw.ball.pins())).collect();
        let terms = terms.join(" + ");
        let kind =
            cleared.map_or_else(|| pick!(self, "Open frame", "Frame abierto").into(), |mark| self.mark(mark));
        let sum: u8 = throws.iter().map(|throw| throw.ball.pins()).sum();
        match (frame.running_total, cleared) {
            (Some(_), _) => format!("{kind}: {terms} = {sum}"),
            (None, Some(_)) => {
                say!(self, "{kind}: {terms} + the bonus to come" | "{kind}: {terms} + el bono que falta")
            }
            (None, None) => say!(self, "{terms} + the next ball" | "{terms} + el próximo tiro"),
        }
    }
}
