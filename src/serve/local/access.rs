//! Who may speak to the server.

use rand::TryRng;

use super::http::{Head, Refusal};
use crate::problem::Problem;

const FORBIDDEN: &str = "403 Forbidden";

/// The names that the server answers to, and the secret in its printed address.
pub struct Access {
    port: u16,
    token: String,
}

impl Access {
    pub fn new(port: u16) -> Result<Self, Problem> {
        let mut secret = [0; 16];
        rand::rngs::SysRng
            .try_fill_bytes(&mut secret)
            .map_err(|error| Problem::new(format!("cannot make a token for the page: {error}")))?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(secret)) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// Refuses another site's name that was pointed at this computer, and any request that another site's page makes.
    pub fn check_sender(&self, head: &Head) -> Result<(), Refusal> {
        let is_own = |host: &str| {
            let (name, port) = host.split_once(':').unwrap_or((host, "80"));
            (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && port == self.port.to_string()
        };
        match head.all("host")[..] {
            [host] if is_own(host) && head.all("origin").iter().all(|origin| *origin == format!("http://{host}")) => {
                Ok(())
            }
            _ => Err(Refusal::new(FORBIDDEN, "philtre answers only its own page, at the address that it printed")),
        }
    }

    pub fn check_token(&self, head: &Head) -> Result<(), Refusal> {
        let wanted = format!("Bearer {}", self.token);
        // Every byte is compared, so that the time taken tells nothing of the token.
        let differences = |given: &str| given.bytes().zip(wanted.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        match head.all("authorization")[..] {
            [given] if given.len() == wanted.len() && differences(given) == 0 => Ok(()),
            _ => Err(Refusal::new(FORBIDDEN, "open the address that `philtre serve` printed when it last started")),
        }
    }
}
