//! Drives a headless `x64sc` through VICE's binary monitor. Checked with VICE 3.7.1.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::{env, thread::sleep, time::Duration};

use crate::c64::{ChipRevision, Machine};
use crate::demo::Joystick;

const READ_MEMORY: u8 = 0x01;
const WRITE_MEMORY: u8 = 0x02;
const SET_CHECKPOINT: u8 = 0x12;
const DELETE_CHECKPOINT: u8 = 0x13;
const SET_CONDITION: u8 = 0x22;
const GET_REGISTERS: u8 = 0x31;
const STOPPED: u8 = 0x62;
const GET_DISPLAY: u8 = 0x84;
const SET_JOYPORT: u8 = 0xa2;
const RESUME: u8 = 0xaa;

const ON_STORE: u8 = 2;
const ON_EXECUTION: u8 = 4;

const LOAD_ADDRESS: u16 = 0x0801;
const PC_REGISTER: u8 = 0x03;
const LINE_REGISTER: u8 = 0x35;
const CYCLE_REGISTER: u8 = 0x36;
const READY: [u8; 6] = [18, 5, 1, 4, 25, 46];

pub(crate) struct Vice {
    process: Child,
    socket: TcpStream,
    revision: ChipRevision,
    _home: tempfile::TempDir,
}

impl Vice {
    /// Boots, puts the program where LOAD would, types RUN, and stops at the SYS address.
    pub(crate) fn run(prg: &[u8], revision: impl Into<ChipRevision>) -> Self {
        let mut vice = Self::launch(revision.into());
        vice.joystick(Joystick::empty());
        let is_ready = |_| {
            vice.run_to_line(100);
            let screen = vice.memory(0x0400, 1000);
            screen.windows(READY.len()).any(|text| text == READY)
        };
        assert!((0..600).any(is_ready), "BASIC never said READY");
        vice.run_to_line(0);
        let end = LOAD_ADDRESS + prg.len() as u16 - 2;
        vice.write(LOAD_ADDRESS, &prg[2..]);
        vice.write(0x2d, &end.to_le_bytes());
        vice.write(0x0277, b"RUN\r");
        vice.write(0xc6, &[4]);
        vice.run_to(Machine::new(prg, vice.revision).unwrap().registers().pc);
        vice
    }

    fn launch(revision: ChipRevision) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let roms = env::var("C64_ROMS").unwrap_or("/usr/share/open-roms/C64".into());
        let home = tempfile::tempdir().unwrap();
        let name = match revision {
            ChipRevision::PAL => "c64",
            ChipRevision::NTSC => "ntsc",
            ChipRevision::OLD_NTSC => "oldntsc",
            ChipRevision::DREAN => "drean",
            _ => panic!("VICE has no {revision:?}"),
        };
        let options = "-drive8type 0 +sound -sounddev dummy -warp -seed 1 -VICIIfilter 0 \
                       -VICIIborders 0 -controlport2device 37 -binarymonitor";
        let process = Command::new("x64sc")
            .args(["-console", "-default", "-model", name])
            .args(
                ["kernal", "basic", "chargen"]
                    .map(|rom| [format!("-{rom}"), format!("{roms}/{rom}")])
                    .concat(),
            )
            .args(options.split_whitespace())
            .args(["-binarymonitoraddress", &format!("ip4://{address}")])
            .env_clear()
            .envs([("HOME", home.path().into()), ("PATH", env::var_os("PATH").unwrap())])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("VICE's x64sc");
        let connect = |_| {
            sleep(Duration::from_millis(20));
            TcpStream::connect(address).ok()
        };
        let socket = (0..1500).find_map(connect).expect("x64sc starts, with the ROMs in C64_ROMS");
        socket.set_nodelay(true).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self { process, socket, revision, _home: home }
    }

    pub(crate) fn joystick(&mut self, keys: Joystick) {
        self.call(SET_JOYPORT, &[1, 0, !keys.bits() & 0x1f, 0]);
    }

    /// The 320x200 display window, as colour indices.
    pub(crate) fn window(&mut self) -> Vec<u8> {
        let reply = self.call(GET_DISPLAY, &[1, 0]);
        let stride = usize::from(u16::from_le_bytes([reply[4], reply[5]]));
        // The offsets in the reply are a row out on PAL. Any error here would fail every frame.
        let (left, top) = if self.revision.lines == 312 { (136, 50) } else { (136, 31) };
        let lines = reply[21..].chunks(stride).skip(top).take(200);
        lines.flat_map(|line| &line[left..left + 320]).copied().collect()
    }

    /// The raster line, and the cycle in it, from 0.
    pub(crate) fn beam(&mut self) -> (u32, u32) {
        (self.register(LINE_REGISTER).into(), self.register(CYCLE_REGISTER).into())
    }

    pub(crate) fn program_counter(&mut self) -> u16 {
        self.register(PC_REGISTER)
    }

    /// Memory as the processor sees it.
    pub(crate) fn memory(&mut self, address: u16, length: u16) -> Vec<u8> {
        self.call(READ_MEMORY, &memory_range(0, address, length)).split_off(2)
    }

    fn register(&mut self, id: u8) -> u16 {
        let reply = self.call(GET_REGISTERS, &[0]);
        let item = reply[2..].chunks(4).find(|item| item[1] == id).unwrap();
        u16::from_le_bytes([item[2], item[3]])
    }

    pub(crate) fn run_to(&mut self, address: u16) {
        self.run_until(ON_EXECUTION, address, address, "");
    }

    /// Runs until the beam next passes this line.
    pub(crate) fn run_to_line(&mut self, line: u32) {
        if line == 0 {
            self.run_to_line(Machine::PICTURE_DONE.into());
            return self.run_until(
                ON_EXECUTION,
                0,
                0xffff,
                &format!("RL < ${:x}", Machine::PICTURE_DONE),
            );
        }
        if self.beam().0 >= line {
            self.run_until(ON_EXECUTION, 0, 0xffff, &format!("RL < ${line:x}"));
        }
        self.run_until(ON_EXECUTION, 0, 0xffff, &format!("RL >= ${line:x}"));
    }

    /// Runs until an instruction has written to one of these addresses.
    pub(crate) fn run_to_store(&mut self, first: u16, last: u16) {
        self.run_until(ON_STORE, first, last, "");
    }

    fn run_until(&mut self, access: u8, first: u16, last: u16, condition: &str) {
        let request = [first.to_le_bytes(), last.to_le_bytes(), [1, 1], [access, 0]].concat();
        let checkpoint = self.call(SET_CHECKPOINT, &request)[..4].to_vec();
        if !condition.is_empty() {
            let text = [&[condition.len() as u8], condition.as_bytes()].concat();
            self.call(SET_CONDITION, &[checkpoint.clone(), text].concat());
        }
        self.call(RESUME, &[]);
        while self.receive().0[6] != STOPPED {}
        self.call(DELETE_CHECKPOINT, &checkpoint);
    }

    pub(crate) fn write(&mut self, address: u16, bytes: &[u8]) {
        self.call(WRITE_MEMORY, &[&memory_range(1, address, bytes.len() as u16), bytes].concat());
    }

    fn call(&mut self, command: u8, body: &[u8]) -> Vec<u8> {
        const REQUEST: [u8; 4] = [1, 0, 0, 0];
        let length = (body.len() as u32).to_le_bytes();
        self.socket
            .write_all(&[&[2, 2], &length[..], &REQUEST, &[command], body].concat())
            .unwrap();
        loop {
            let (header, reply) = self.receive();
            if header[8..] == REQUEST {
                assert_eq!(header[7], 0, "monitor command {command:#04x} failed");
                return reply;
            }
        }
    }

    fn receive(&mut self) -> ([u8; 12], Vec<u8>) {
        let mut header = [0; 12];
        self.read(&mut header);
        let mut body = vec![0; u32::from_le_bytes(header[2..6].try_into().unwrap()) as usize];
        self.read(&mut body);
        (header, body)
    }

    fn read(&mut self, bytes: &mut [u8]) {
        // VICE sends a reply in pieces, and each would wait 40 ms for a delayed acknowledgement.
        #[cfg(target_os = "linux")]
        std::os::linux::net::TcpStreamExt::set_quickack(&self.socket, true).unwrap();
        self.socket.read_exact(bytes).unwrap();
    }
}

impl Drop for Vice {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// In the bank that the processor sees.
fn memory_range(side_effects: u8, first: u16, length: u16) -> Vec<u8> {
    let [first, last] = [first, first + length - 1].map(u16::to_le_bytes);
    [&[side_effects], &first[..], &last, &[0, 0, 0]].concat()
}
