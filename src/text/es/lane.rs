use recreo::lane::Level;

use crate::text::phrases::LaneText;

pub const TEXT: LaneText = LaneText {
    title: "Pista de bowling",
    kind: "Pista",
    bowl: "Jugar",
    invitation: "Jugar en la pista",
    scene: "La pista, con la bola y los pinos",
    loading: "Colocando los pinos…",
    failed: "No se pudo cargar la pista. Tu partida está a salvo. Revisa tu conexión.",
    try_again: "Reintentar",
    reload: "Recargar la página",

    stand: "Salida",
    aim: "Mira",
    speed: "Fuerza",
    hook: "Efecto",
    to_the_left: |amount| format!("{amount} a la izquierda"),
    to_the_right: |amount| format!("{amount} a la derecha"),
    centre: "al centro",
    no_hook: "recto",
    throw: "Lanzar",
    standing: "Pinos en pie",
    bumpers: "Barandas",

    gutter: "A la canaleta.",
    none_down: "No cae ningún pino.",
    some_down: |felled, left| format!("{} {felled}; {left}.", if felled == 1 { "Cae" } else { "Caen" }),
    one_stands: |pin| format!("queda el {pin}"),
    several_stand: |pins| format!("quedan los pinos {pins}"),
    split: "Es un split.",

    best: |score| format!("Mejor partida: {score}"),
    new_best: "¡Nuevo récord!",

    bowled_by: "Quién lanza",
    person: "Una persona",
    computer: |average| format!("Computadora, promedio {average}"),
    computer_name: |level| match level {
        Level::Beginner => "Robot novato",
        Level::Regular => "Robot de liga",
        Level::Expert => "Robot experto",
    },
    add_bowler: "Agregar un jugador",

    rules: "Arrastra la bola hacia un lado para elegir la salida, y deslízala hacia los pinos. Mientras más rápido el gesto, más fuerte sale; si lo haces en curva, toma efecto.\n\
        También puedes ajustar los controles y presionar Lanzar. La mira es por dónde pasaría la bola junto al pino 1 si no llevara efecto. Los puntos muestran su camino, con efecto y todo.\n\
        El strike sale al entrar a unos 6 cm del pino 1, por cualquier lado, y más seguido si la bola llega con efecto. Justo al centro quedan splits. Nadie tiene pulso perfecto: cada tiro se desvía un poco.\n\
        Un toque salta al resultado. El tiro cuenta apenas sale, y no se puede deshacer. En Jugadores agregas amigos, la computadora y barandas.",
};
